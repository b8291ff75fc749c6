package module

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// A library is a dependency that the module is built from a changed copy of. Go's linker
// keeps every package that has an init, so what is imported is paid for, used or not.
type library struct {
	path string
	// sum is that of the release for which the changes were written, as in go.sum.
	sum string
	// folders are the packages that are copied.
	folders []string
	omit    []string
	edits   []edit
	add     map[string]string
}

// An edit replaces a text that is in its file exactly once.
type edit struct{ file, old, new string }

// writeWorkspace copies the library into folder, and returns the path of a go.work that
// puts the copy in the place of the original. Its path leaves no trace in what is built.
func (l library) writeWorkspace(folder string) (string, error) {
	main, err := locate("")
	if err != nil {
		return "", err
	}
	_, err = goCommand("off", "mod", "download", l.path)
	if err != nil {
		return "", err
	}
	original, err := locate(l.path)
	if err != nil {
		return "", err
	}
	files, err := l.trimmed(os.DirFS(original.Dir), original.Sum)
	if err != nil {
		return "", fmt.Errorf("%s: %w. Check the changes in goapp.go against it, and update them", l.path, err)
	}
	files["go.mod"] = fmt.Sprintf("module %s\ngo %s\n", l.path, original.GoVersion)
	copied := filepath.Join(folder, filepath.FromSlash(l.path))
	work := fmt.Sprintf("go %s\nuse %q\nuse %q\n", main.GoVersion, main.Dir, copied)
	err = errors.Join(writeFiles(copied, files), writeFiles(folder, map[string]string{"go.work": work}))
	return filepath.Join(folder, "go.work"), err
}

type goModule struct{ Dir, GoVersion, Sum string }

// locate finds a module that has been downloaded, or for "" the repository's own.
func locate(module string) (found goModule, err error) {
	listed, err := goCommand("off", strings.Fields("list -m -json "+module)...)
	if err != nil {
		return found, err
	}
	return found, json.Unmarshal(listed, &found)
}

// trimmed returns the files of the copy, by path.
func (l library) trimmed(original fs.FS, sum string) (map[string]string, error) {
	if sum != l.sum {
		return nil, fmt.Errorf("this is another release, with the sum %q", sum)
	}
	files := map[string]string{}
	err := fs.WalkDir(original, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !l.copies(name) {
			return err
		}
		content, err := fs.ReadFile(original, name)
		files[name] = string(content)
		return err
	})
	if err != nil {
		return nil, err
	}
	for _, name := range l.omit {
		if _, there := files[name]; !there {
			return nil, fmt.Errorf("there is no %s to leave out", name)
		}
		delete(files, name)
	}
	for _, e := range l.edits {
		if n := strings.Count(files[e.file], e.old); n != 1 {
			return nil, fmt.Errorf("%s has %q %d times, not once", e.file, e.old, n)
		}
		files[e.file] = strings.Replace(files[e.file], e.old, e.new, 1)
	}
	maps.Copy(files, l.add)
	return files, nil
}

// copies takes the Go files of the listed folders.
func (l library) copies(name string) bool {
	return slices.Contains(l.folders, path.Dir(name)) && path.Ext(name) == ".go" && !strings.HasSuffix(name, "_test.go")
}

func writeFiles(folder string, files map[string]string) error {
	for name, content := range files {
		file := filepath.Join(folder, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(file, []byte(content), 0o644); err != nil {
			return err
		}
	}
	return nil
}
