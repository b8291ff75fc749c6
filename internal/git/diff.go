package git

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Selection says which changes are wanted. The zero value is the working tree against HEAD.
type Selection struct {
	// Range is "A..B", "A...B" or "A^!", or one commit to put in place of HEAD.
	Range string
	// Staged puts the index in place of the working tree.
	Staged bool
	// Paths are git's patterns, from the folder that was opened. With none, nothing is left out.
	Paths []string
	// Confined leaves out all that is not under that folder, and names files from there.
	Confined bool
}

// Diff gives a unified diff with whole hashes. That of a working tree has its untracked files too,
// but for those that are ignored. The text is in the files' own encodings.
func (r *Repository) Diff(s Selection) (string, error) {
	e, err := r.resolve(s.Range)
	if err != nil {
		return "", err
	}
	if s.Staged && e.to != "" {
		return "", errors.New("the range is bad: staged changes are compared with one commit, and it has two ends")
	}
	args := []string{"diff", "--no-color", "--no-ext-diff", "--no-textconv", "--full-index", "--find-renames"}
	args = append(args, "--ignore-submodules=dirty") // To look inside one, git would run there with its settings.
	if s.Confined {
		args = append(args, "--relative")
	}
	if s.Staged {
		args = append(args, "--cached")
	}
	args = slices.Concat(args, strings.Fields(e.from+" "+e.to), []string{"--"}, s.Paths)

	diff, err := r.inScratch(func(git runner) (string, error) {
		err := checkPaths(git, s.Paths)
		if err == nil && e.to == "" && !s.Staged {
			err = r.addUntracked(git, s)
		}
		if err != nil {
			return "", err
		}
		return git.run("", args...)
	})
	if err == nil && diff == "" {
		err = ErrNoChange
	}
	return diff, err
}

// checkPaths has git read the patterns against an empty index, where nothing else can go wrong.
func checkPaths(git runner, paths []string) error {
	if len(paths) == 0 {
		return nil
	}
	git.env = append(slices.Clone(git.env), "GIT_INDEX_FILE=")
	_, err := git.run("", append([]string{"ls-files", "--"}, paths...)...)
	if errors.Is(err, errFailed) {
		return errors.New("a path is outside the repository, or is a pattern that git cannot read")
	}
	return err
}

// addUntracked enters each untracked file in the scratch index as an empty one. Git then finds
// it changed, and reads it. A repository within this one is left out.
func (r *Repository) addUntracked(git runner, s Selection) error {
	paths := s.Paths
	if len(paths) == 0 && !s.Confined {
		paths = []string{":/"}
	}
	list := []string{"ls-files", "-z", "--others", "--exclude-standard", "--full-name", "--"}
	names, err := r.own.run("", append(list, paths...)...)
	if err != nil || names == "" {
		return err
	}
	empty, err := git.line("hash-object", "--no-filters", "--stdin")
	if err != nil {
		return err
	}
	var entries strings.Builder
	for name := range strings.FieldsFuncSeq(names, isNull) {
		if !strings.HasSuffix(name, "/") {
			fmt.Fprintf(&entries, "100644 %s\t%s\x00", empty, name)
		}
	}
	git.folder = r.Top
	_, err = git.run(entries.String(), "update-index", "-z", "--add", "--replace", "--index-info")
	return err
}

// Blob gives the bytes of a version of a file, by its hash.
func (r *Repository) Blob(hash string) (string, error) {
	if hash == "" || strings.Trim(hash, "0123456789abcdef") != "" {
		return "", errFailed
	}
	return r.inScratch(func(git runner) (string, error) { return git.run("", "cat-file", "blob", hash) })
}
