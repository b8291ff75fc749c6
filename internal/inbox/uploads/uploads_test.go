package uploads_test

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"testing/iotest"
	"time"

	"github.com/askform/askform/internal/inbox/uploads"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

const png = "\x89PNG\r\n\x1a\n"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func question(keys string) *schema.Question {
	return must(validator.Compile([]byte(`{"title":"T","fields":[{"id":"a","text":"Q",` + keys + `}]}`))).Whole().Questions[0]
}

func filesUnder(folder string) (paths []string) {
	_ = filepath.WalkDir(folder, func(path string, entry fs.DirEntry, _ error) error {
		if entry != nil && !entry.IsDir() {
			paths = append(paths, path)
		}
		return nil
	})
	return paths
}

func TestANameNeverDecidesWhereAFileLands(t *testing.T) {
	home := t.TempDir()
	folder := uploads.For(home, "../../elsewhere")
	for name, want := range map[string]string{
		"../../up.txt": "up.txt", `C:\up\a.LOG`: "a.LOG", "..": "file", "": "file", "a.b/../c": "c", "a\x00.p\nng": "a\x00.p\nng", "x.receipt": "x.receipt", strings.Repeat("é", 500): strings.Repeat("é", 127),
	} {
		entry := must(folder.Receive(question(`"type":"file"`), name, strings.NewReader("abc")))
		path := entry.Get("path").(string)
		if entry.Get("name") != want || filepath.Dir(filepath.Dir(path)) != filepath.Join(home, "files") || must(os.Stat(path)).Mode().Perm() != 0o600 || !folder.Holds(entry) {
			t.Errorf("%q: got %s", name, schema.FormatJSON(entry))
		}
		if entry.Get("sha256") != "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad" || string(must(os.ReadFile(path))) != "abc" {
			t.Errorf("%q: got %s", name, schema.FormatJSON(entry))
		}
	}
}

func TestNothingIsLeftOfAFileThatFails(t *testing.T) {
	home, q := t.TempDir(), question(`"type":"file","accept":"image/*","max_bytes":20`)
	for want, body := range map[string]io.Reader{
		"larger than 20 B":                 strings.NewReader(png + strings.Repeat("x", 13)),
		"does not hold what its name says": strings.NewReader("no picture"),
		"unexpected EOF":                   io.MultiReader(strings.NewReader(png), iotest.ErrReader(io.ErrUnexpectedEOF)),
		"the disk is full":                 iotest.ErrReader(&fs.PathError{Op: "write", Err: syscall.ENOSPC}),
	} {
		if _, err := uploads.For(home, "r").Receive(q, "a.png", body); err == nil || !strings.Contains(err.Error(), want) || filesUnder(home) != nil {
			t.Errorf("got %v, want %s; left %q", err, want, filesUnder(home))
		}
	}
	must(uploads.Loose(home).Append(q, "a.png", "u", 0, strings.NewReader(png)))
	if _, err := uploads.Loose(home).Append(q, "a.png", "u", 0, strings.NewReader(png)); !errors.Is(err, uploads.ErrOutOfStep) {
		t.Errorf("a piece was taken twice: %v", err)
	}
}

func TestOnlyWhatWasGivenIsReadOrRemoved(t *testing.T) {
	home, own, q := t.TempDir(), filepath.Join(t.TempDir(), "own.png"), question(`"type":"file"`)
	if err := os.WriteFile(own, []byte(png), 0o600); err != nil {
		t.Fatal(err)
	}
	folder := uploads.For(home, "r")
	received, claimed := must(folder.Receive(q, "a.png", strings.NewReader(png))), must(uploads.Anywhere("")(q, own))
	if data, _ := folder.Picture(claimed, 99); data != nil || folder.Holds(claimed) || uploads.For(home, "other").Holds(received) {
		t.Error("a claim was believed")
	}
	pointed := must(folder.Point(q, "", own))
	if data, mediaType := folder.Picture(pointed, 99); string(data) != png || mediaType != "image/png" {
		t.Errorf("got %q, %s", data, mediaType)
	}
	if err := os.WriteFile(own, []byte(png+"changed"), 0o600); err != nil {
		t.Fatal(err)
	}
	if data, _ := folder.Picture(pointed, 99); data != nil {
		t.Error("a file that has changed was returned")
	}
	if err := errors.Join(folder.Discard(pointed), folder.Discard(received)); err != nil || filesUnder(home) != nil || filesUnder(own) == nil {
		t.Errorf("%v: left %q, and of the person's own %q", err, filesUnder(home), filesUnder(own))
	}
}

func TestTypedPaths(t *testing.T) {
	top, q := t.TempDir(), question(`"type":"file"`)
	project := filepath.Join(top, "project")
	path, outside := filepath.Join(project, "it's a.txt"), filepath.Join(top, "private")
	if err := errors.Join(os.Mkdir(project, 0o700), os.WriteFile(path, nil, 0o600), os.WriteFile(outside, nil, 0o600), os.Symlink(outside, filepath.Join(project, "link"))); err != nil {
		t.Fatal(err)
	}
	t.Setenv("HOME", top)
	for _, typed := range []string{"it's a.txt", path + " ", `"it's a.txt"`, `'it'\''s a.txt'`, `it\'s\ a.txt`, "~/project/it's a.txt", "file://" + project + "/it's%20a.txt", "`./it's a.txt`"} {
		for _, describe := range []uploads.Describer{uploads.Anywhere(project), uploads.Unopened([]string{t.TempDir(), project})} {
			if entry, err := describe(q, typed); entry.Get("path") != path {
				t.Errorf("%s: got %s, %v", typed, schema.FormatJSON(entry), err)
			}
		}
	}
	for _, typed := range []string{outside, "../private", "../missing", "link", "~/private"} {
		if _, err := uploads.Unopened([]string{t.TempDir(), project})(q, typed); err == nil || !strings.Contains(err.Error(), "outside") {
			t.Errorf("%s: got %v", typed, err)
		}
	}
}

func TestAPathThatIsNotOpenedIsRefusedForItsOwnCause(t *testing.T) {
	project, q := t.TempDir(), question(`"type":"file","accept":["text/plain"]`)
	if err := os.WriteFile(filepath.Join(project, "server.log"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	describe := uploads.Unopened([]string{project})
	if entry, err := describe(q, "server.log"); entry.Get("media_type") != "text/plain" || entry.Has("sha256") {
		t.Errorf("got %s, %v", schema.FormatJSON(entry), err)
	}
	for typed, want := range map[string]string{"server.log/x": "not a directory", "gone": "no file", ".": "ordinary"} {
		if _, err := describe(q, typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", typed, err)
		}
	}
}

func TestASecretLastsADay(t *testing.T) {
	home, q := t.TempDir(), question(`"type":"secret","pattern":"t"`)
	folder := uploads.For(home, "r")
	if _, err := folder.KeepSecret(q, "wrong"); err == nil || strings.Contains(err.Error(), "wrong") {
		t.Errorf("got %v", err)
	}
	unused, path := must(folder.KeepSecret(q, "first")), must(folder.KeepSecret(q, " t\n"))
	if err := folder.KeepOnly([]schema.Object{{{Key: "path", Value: path}}}); err != nil || folder.HoldsSecret(unused) || !folder.HoldsSecret(path) || uploads.For(home, "other").HoldsSecret(path) {
		t.Errorf("%v: has %q", err, filesUnder(home))
	}
	if value := must(os.ReadFile(path)); string(value) != " t\n" || must(os.Stat(path)).Mode().Perm() != 0o600 {
		t.Errorf("it holds %q", value)
	}
	for _, hours := range []time.Duration{23, 25} {
		if err := uploads.Prune(home, time.Now().Add(hours*time.Hour)); err != nil || slices.Contains(filesUnder(home), path) != (hours < 24) {
			t.Errorf("after %d hours: %v, %q", hours, err, filesUnder(home))
		}
	}
}
