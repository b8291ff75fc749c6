package inbox

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// realFolder is where the call runs, with no link in it, so that a grant cannot be led to another
// folder. It is "" for a call in any folder.
func (a Approval) realFolder() (string, error) {
	switch {
	case a.AnyFolder && a.Folder != "":
		return "", errors.New("an approval is for one folder or for any, and not both")
	case a.AnyFolder:
		return "", nil
	case a.Folder == "":
		working, err := os.Getwd()
		if err != nil {
			return "", fmt.Errorf("the working folder is not known, so name the call's folder: %w", err)
		}
		a.Folder = working
	case !filepath.IsAbs(a.Folder):
		return "", fmt.Errorf("the folder %.60q is not an absolute path", a.Folder)
	}
	folder, err := withoutLinks(a.Folder)
	if err != nil {
		return "", fmt.Errorf("cannot tell where the folder %.200q leads: %w", a.Folder, err)
	}
	return folder, nil
}

// withoutLinks is [filepath.EvalSymlinks] for a path whose end need not exist yet.
func withoutLinks(path string) (string, error) {
	target, err := filepath.EvalSymlinks(path)
	// Dir would resolve ".." without regard to links.
	parent, name := filepath.Split(strings.TrimRight(filepath.ToSlash(path), "/"))
	if !errors.Is(err, fs.ErrNotExist) || name == "" {
		return target, err
	}
	parent, err = withoutLinks(parent)
	if err != nil {
		return "", err
	}
	path = filepath.Join(parent, name)
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		return path, nil
	}
	return filepath.EvalSymlinks(path) // This fails for a link that leads nowhere.
}
