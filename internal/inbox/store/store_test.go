package store

import (
	"bytes"
	"database/sql"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/askform/askform/internal/inbox/uploads"
	"github.com/askform/askform/validator"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, folder string, ids ...string) *Store {
	s := must(Open(folder))
	t.Cleanup(func() { _ = s.Close() })
	for _, id := range ids {
		must(s.Add(Request{Summary: Summary{ID: id}, Form: strings.Repeat("x", 9000)}))
	}
	return s
}

func contents(folder string) map[string][]byte {
	files := map[string][]byte{}
	for _, entry := range must(os.ReadDir(folder)) {
		if !strings.HasSuffix(entry.Name(), "-shm") { // Only an index of the log.
			files[entry.Name()] = must(os.ReadFile(filepath.Join(folder, entry.Name())))
		}
	}
	return files
}

func TestABadStoreIsRefusedAndLeftAlone(t *testing.T) {
	run := func(statement string) func(string) {
		return func(path string) {
			db := must(sql.Open("sqlite", path))
			must(db.Exec(statement))
			check(t, db.Close())
		}
	}
	edit := func(change func([]byte) []byte) func(string) {
		return func(path string) { check(t, os.WriteFile(path, change(must(os.ReadFile(path))), 0o600)) }
	}
	for name, c := range map[string]struct {
		spoil func(path string)
		want  string
	}{
		"newer":     {run("PRAGMA user_version = 99"), "a newer askform"},
		"foreign":   {run("PRAGMA application_id = 0"), "another program's"},
		"unmarked":  {run("PRAGMA user_version = 0"), "is damaged"},
		"text":      {edit(func([]byte) []byte { return []byte("not a database at all, but notes") }), "is damaged"},
		"one byte":  {edit(func([]byte) []byte { return []byte("x") }), "is damaged"},
		"cut short": {edit(func(b []byte) []byte { return b[:len(b)/2] }), "is damaged"},
		"bad page":  {edit(func(b []byte) []byte { copy(b[4096:], bytes.Repeat([]byte{0xff}, 4096)); return b }), "is damaged"},
		"newer, in a log": {func(path string) {
			db := must(sql.Open("sqlite", path))
			must(db.Exec("PRAGMA user_version = 99"))
			crashed := contents(filepath.Dir(path))
			check(t, db.Close())
			for name, content := range crashed {
				check(t, os.WriteFile(filepath.Join(filepath.Dir(path), name), content, 0o600))
			}
		}, "a newer askform"},
	} {
		folder := t.TempDir()
		check(t, open(t, folder, "a", "b").Close())
		c.spoil(filepath.Join(folder, FileName))
		before := contents(folder)
		if _, err := Open(folder); err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), folder) {
			t.Errorf("%s: got %v, want %q and the path", name, err, c.want)
		}
		if !maps.EqualFunc(before, contents(folder), bytes.Equal) {
			t.Errorf("%s: the folder has changed", name)
		}
	}
}

func TestAStoreMigratedWhileOpenIsNotWritten(t *testing.T) {
	folder := t.TempDir()
	old := open(t, folder, "a")
	check(t, open(t, folder).migrate(append(slices.Clone(migrations), "ALTER TABLE requests ADD COLUMN more TEXT")))
	if _, err := old.Cancel("a", Withdrawn); err == nil || must(old.Request("a")).Status != validator.Pending {
		t.Errorf("the older program wrote, with error %v", err)
	}
}

func TestAFailedMigrationChangesNothing(t *testing.T) {
	s := open(t, t.TempDir(), "a")
	err := s.migrate(append(slices.Clone(migrations), "DELETE FROM requests", "not SQL"))
	if err == nil || must(versionOf(s.db)) != len(migrations) || len(must(s.List(0))) != 1 {
		t.Errorf("got %v", err)
	}
}

func TestOnlyTheOwnerCanReadIt(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "a ?#% é", "home")
	open(t, folder, "a")
	files := must(filepath.Glob(filepath.Join(filepath.Dir(filepath.Dir(folder)), "*", "home", "*")))
	for _, path := range append(files, folder) {
		if mode := must(os.Stat(path)).Mode(); mode&0o077 != 0 {
			t.Errorf("%s has mode %v", path, mode)
		}
	}
	if len(files) != 3 {
		t.Errorf("want the store and its two WAL files, got %v", files)
	}
}

func TestOneOfManyAnswersIsTaken(t *testing.T) {
	folder := t.TempDir()
	var group sync.WaitGroup
	var taken atomic.Int32
	for range 12 { // They also race to create the store.
		group.Go(func() {
			tab := NewID("tab")
			if must(open(t, folder, "a").Finish("a", Answer{Status: validator.Answered, By: tab, Grant: &Grant{Tool: tab}})) {
				taken.Add(1)
			}
		})
	}
	group.Wait()
	s := open(t, folder)
	if grants := must(s.Grants()); taken.Load() != 1 || len(grants) != 1 || grants[0].Tool != must(s.Request("a")).FinishedBy {
		t.Errorf("%d answers were taken, with the grants %v", taken.Load(), grants)
	}
	if must(s.Cancel("a", Withdrawn)) || must(s.SaveDraft("a", "late")) {
		t.Error("an answered request was changed")
	}
}

func TestOnlyOldFinishedRequestsArePruned(t *testing.T) {
	s := open(t, t.TempDir(), "open", "done")
	must(s.Cancel("done", Withdrawn))
	q := must(validator.Compile([]byte(`{"title":"T","fields":[{"id":"f","type":"file","text":"F"}]}`))).Whole().Questions[0]
	files := map[string]string{}
	for _, id := range []string{"open", "done"} {
		files[id] = must(uploads.For(s.Home(), id).Receive(q, "a.txt", strings.NewReader("a"))).Get("path").(string)
	}
	check(t, s.Prune(time.Now().Add(Retention-time.Hour)))
	must(os.Stat(files["done"]))
	must(s.Request("done"))
	check(t, s.Prune(time.Now().Add(Retention+time.Hour)))
	must(s.Request("open"))
	must(os.Stat(files["open"]))
	if _, err := os.Stat(files["done"]); err == nil {
		t.Error("a file has outlived its request")
	}
	if _, err := s.Request("done"); !errors.Is(err, ErrNotFound) {
		t.Errorf("got %v", err)
	}
}
