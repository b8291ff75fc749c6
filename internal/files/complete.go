package files

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// mostCompletions is more than anybody reads through.
const mostCompletions = 200

// Complete lists the paths under a folder that begin with what is typed, relative to it. A
// folder's ends in a slash, and with onlyFolders there are no others. Nothing outside the folder
// is listed, by ".." or through a link, and a name that begins with a dot only once that is typed.
func Complete(folder, typed string, onlyFolders bool) (paths []string) {
	if folder == "" || filepath.Dir(folder) == folder { // A root is nobody's project.
		return nil
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil
	}
	defer root.Close() //nolint:errcheck // It is only read.
	within, start := path.Split(filepath.ToSlash(typed))
	if info, err := fs.Stat(root.FS(), path.Clean(within)); err != nil || !info.IsDir() {
		return nil
	}
	entries, _ := fs.ReadDir(root.FS(), path.Clean(within)) // What cannot be read offers nothing.
	for _, entry := range entries {
		name := entry.Name()
		if !strings.HasPrefix(strings.ToLower(name), strings.ToLower(start)) || start == "" && name[0] == '.' {
			continue
		}
		switch info, err := fs.Stat(root.FS(), path.Join(within, name)); {
		case err != nil:
		case info.IsDir():
			paths = append(paths, within+name+"/")
		case !onlyFolders:
			paths = append(paths, within+name)
		}
		if len(paths) == mostCompletions {
			break
		}
	}
	return paths
}
