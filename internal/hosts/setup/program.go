package setup

import (
	"os"
	"os/exec"
	"path/filepath"
)

// Program gives an absolute path to the running binary. It prefers the askform on PATH, and
// then the name that it was run by: an upgrade keeps such a link, and moves what it leads to.
func Program() (string, error) {
	running, err := os.Executable()
	if err != nil {
		return "", err
	}
	self, err := os.Stat(running)
	if err != nil {
		return "", err
	}
	for _, name := range []string{"askform", os.Args[0]} {
		path, err := exec.LookPath(name)
		if err != nil {
			continue
		}
		if info, err := os.Stat(path); err == nil && os.SameFile(self, info) {
			return filepath.Abs(path)
		}
	}
	return running, nil
}
