package git

import (
	"errors"
	"path/filepath"
	"strings"
)

// Repository is a working tree, as seen from one of its folders.
type Repository struct {
	// Top is the working tree's own folder.
	Top string
	// The rest is as git names it.
	objectFormat, objects, index, attributes string
	own                                      runner
}

// Open finds the repository that a folder is in. "" is the working folder.
func Open(folder string) (*Repository, error) {
	folder, err := filepath.Abs(folder)
	if err == nil {
		folder, err = filepath.EvalSymlinks(folder) // Git's relative paths start from there.
	}
	if err != nil {
		return nil, ErrNoRepository
	}
	r := &Repository{own: runnerIn(folder)}
	inside, err := r.own.line("rev-parse", "--is-inside-work-tree")
	if err != nil {
		return nil, err
	}
	if inside != "true" {
		return nil, ErrNoRepository
	}
	output, err := r.own.line("rev-parse", "--show-toplevel", "--show-object-format",
		"--git-path", "objects", "--git-path", "index", "--git-path", "info/attributes")
	if err != nil {
		return nil, err
	}
	facts := strings.Split(output, "\n")
	if len(facts) != 5 {
		return nil, errors.New("the repository's path has a line break in it")
	}
	whole := func(path string) string {
		if filepath.IsAbs(path) {
			return path
		}
		return filepath.Join(folder, path)
	}
	r.Top, r.objectFormat = facts[0], facts[1]
	r.objects, r.index, r.attributes = whole(facts[2]), whole(facts[3]), whole(facts[4])
	return r, nil
}
