package hook

import (
	"os"
	"path/filepath"
	"strings"
)

// pathInputs names the input that holds a path on this machine, for each tool that has one.
var pathInputs = map[string]string{
	"Read": "file_path", "Edit": "file_path", "Write": "file_path", "NotebookEdit": "notebook_path",
	"Glob": "path", "Grep": "path",
}

// path gives the absolute path that a call names, or "" if it names none.
func (e event) path() string {
	name, hasPath := pathInputs[e.Tool]
	path, _ := e.Input[name].(string)
	if !hasPath || path == "" {
		return ""
	}
	if home, err := os.UserHomeDir(); err == nil && (path == "~" || strings.HasPrefix(path, "~/")) {
		return filepath.Join(home, path[1:])
	}
	if !filepath.IsAbs(path) {
		return filepath.Join(e.Folder, path)
	}
	return filepath.Clean(path) // Claude Code takes out each ".." before it follows any link.
}

// realPath follows every link in a path, also one to what does not exist yet, since a Write would make that.
func realPath(path string) string {
	const mostLinks = 255
	missing := ""
	for links := 0; links < mostLinks; {
		if found, err := filepath.EvalSymlinks(path); err == nil {
			return filepath.Join(found, missing)
		}
		// Not Dir or Join: in a link's target, ".." comes after the links before it.
		folder, name := filepath.Split(strings.TrimRightFunc(path, isSeparator))
		target, err := os.Readlink(folder + name)
		switch {
		case folder == "":
			return filepath.Join(path, missing)
		case err != nil:
			path, missing = folder, filepath.Join(name, missing)
		case filepath.IsAbs(target):
			path, links = target, links+1
		default:
			path, links = folder+target, links+1
		}
	}
	return filepath.Join(path, missing) // The links go round in a circle, so the call will fail.
}

func isSeparator(r rune) bool {
	return r == '/' || r == filepath.Separator
}
