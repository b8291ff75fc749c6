package files_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/askform/askform/internal/files"
)

func TestCompletionStaysUnderItsFolder(t *testing.T) {
	top := t.TempDir()
	folder := filepath.Join(top, "project")
	err := errors.Join(os.MkdirAll(filepath.Join(folder, "src"), 0o700), os.Symlink(top, filepath.Join(folder, "out")), os.Symlink("src", filepath.Join(folder, "in")))
	for _, name := range []string{"../private", ".env", "README", "src/a.go"} {
		err = errors.Join(err, os.WriteFile(filepath.Join(folder, name), nil, 0o600))
	}
	if err != nil {
		t.Fatal(err)
	}
	for typed, want := range map[string]string{
		"": "README in/ src/", "r": "README", ".": ".env", "./s": "./src/", "src/": "src/a.go", "in/": "in/a.go",
		"../": "", "src/../../": "", "out/": "", top + "/": "", "README/": "",
	} {
		if got := strings.Join(files.Complete(folder, typed, false), " "); got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
	if got := strings.Join(files.Complete(folder, "", true), " "); got != "in/ src/" || files.Complete("/", "", false) != nil {
		t.Errorf("got %q", got)
	}
}
