package face

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/askform/askform/internal/drafts"
	"github.com/askform/askform/internal/files"
	"github.com/askform/askform/internal/inbox/uploads"
	"github.com/askform/askform/internal/terminal/paint"
	"github.com/askform/askform/schema"
)

type disk struct {
	uploads.Folder
	base string
}

func (d disk) AddFile(q *schema.Question, typed string) (schema.Object, error) {
	return d.Point(q, d.base, typed)
}

func (d disk) Complete(typed string, onlyFolders bool) []string {
	return files.Complete(d.base, typed, onlyFolders)
}

func newDisk(t *testing.T) disk {
	d := disk{uploads.For(t.TempDir(), "r"), t.TempDir()}
	for _, name := range []string{"1", "2.log", "src/main.go", "src/main_test.go", "docs/a b.md"} {
		path := filepath.Join(d.base, name)
		if os.MkdirAll(filepath.Dir(path), 0o700) != nil || os.WriteFile(path, []byte("text"), 0o600) != nil {
			t.Fatal(path)
		}
	}
	return d
}

func asking(t *testing.T, question string) *Face {
	return New(compile(t, []byte(`{"title":"T","fields":[{"id":"a","text":"Q",`+question+`}]}`)), drafts.Stored{}, Options{LocalFiles: newDisk(t)}, 79, 40)
}

func screen(f *Face) string {
	lines, _ := f.View()
	return paint.Unstyled(paint.Join(lines))
}

func TestFilesPathsAndValues(t *testing.T) {
	const (
		file   = `"type":"file"`
		path   = `"type":"text_input","path_kind":"file"`
		folder = `"type":"text_input","path_kind":"directory"`
		flat   = `"type":"request","name":"n","schema":{"type":"object","required":["n"],"properties":{"n":{"type":"integer"},"k":{"enum":[10,"b"]}}}`
		free   = `"type":"request","name":"n","schema":{"type":"array"}`
	)
	// With nothing sent, want is on the screen.
	for _, c := range []struct {
		question, keys, want string
		sent                 bool
	}{
		{file, "2.log⏎", "2.log · 4 B", false},
		{file, "2.log⏎⏎", `[{"name":"2.log","size":4,`, true},
		{file, "2.log✓", `[{"name":"2.log","size":4,`, true},
		{file, "d⇥⇥✓", `[{"name":"a b.md"`, true},
		{file, "2.log⏎⌫1✓", `[{"name":"1"`, true},
		{file, "nothing⏎", "There is no file at", false},
		{file, "src✓", "is not an ordinary file", false},
		{file + `,"required":false`, "nothing✓", "There is no file at", false},
		{file + `,"accept":".log"`, "1⏎", "not of a type", false},
		{file + `,"max_bytes":3`, "1⏎", "larger than 3 B", false},
		{path, "s⇥⇥", "src/main_test.go", false},
		{path, "s⇥⇥.⇥⏎", `"src/main.go"`, true},
		{path, "src/↓↓⏎⏎", `"src/main_test.go"`, true},
		{path + `,"path_options":["far/away"]`, "↓⏎⏎", `"far/away"`, true},
		{folder, "s⇥⇥⏎", `"src/"`, true},
		{flat, "7⏎10⏎", `{"n":7,"k":10}`, true},
		{flat, "7.5✓", "Enter a whole number", false},
		{flat, "✓", "Enter a number", false},
		{free, "[]⏎", `[]}}`, true},
		{free, "[⏎", "Write this as JSON", false},
		{free, "{}⏎", "expected a list", false},
	} {
		f := asking(t, c.question)
		press(f, c.keys)
		if f.IsSent() != c.sent || !strings.Contains(map[bool]string{true: f.Draft().Reply, false: screen(f)}[c.sent], c.want) {
			t.Errorf("%s after %s: want %s, got %s\n%s", c.question, c.keys, c.want, f.Draft().Reply, screen(f))
		}
	}
}

func TestASecretIsInItsFileAlone(t *testing.T) {
	f := asking(t, `"type":"secret","min_length":9`)
	press(f, "hunter2x⌫⏎")
	if f.IsSent() || !strings.Contains(screen(f), "at least 9") || !strings.Contains(screen(f), "•••••••") {
		t.Fatal(screen(f))
	}
	f.Update(tea.PasteMsg{Content: "\rline 2\r"})
	shown := screen(f)
	press(f, "⏎")
	saved, err := os.ReadFile(f.Draft().Entries["a"].Path)
	if string(saved) != "hunter2\nline 2\n" || !f.IsSent() {
		t.Errorf("saved %q: %v", saved, err)
	}
	if all := shown + screen(f) + f.Draft().Write(f.form.Definition()); strings.Contains(all, "hunter") {
		t.Error(all)
	}
}
