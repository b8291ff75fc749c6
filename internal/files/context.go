package files

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/askform/askform/internal/content"
	"github.com/askform/askform/internal/git"
	"github.com/askform/askform/internal/home"
	"github.com/askform/askform/schema"
)

// originPath is where the repository of a diff is noted. It goes by the diff's text, and not by
// anything that a form says, so a diff that an agent typed opens no repository.
func originPath(diff string) (string, error) {
	folder, err := home.Folder("")
	return filepath.Join(folder, shownFolder, fmt.Sprintf("%x.origin", sha256.Sum256([]byte(diff)))), err
}

func keepOrigin(diff, repository string) {
	path, err := originPath(diff)
	if err == nil {
		_ = replace(path, []byte(repository)) // The diff can be reviewed without more context.
	}
}

// originOf gives "" for a content that askform did not get from git.
func originOf(c schema.Content) string {
	path, err := originPath(c.Text)
	if err != nil || c.Name == "" {
		return ""
	}
	repository, _ := os.ReadFile(path) // Most contents have none.
	return string(repository)
}

// HasContext reports whether [Context] can give more of a content's files.
func HasContext(c schema.Content) bool {
	return originOf(c) != ""
}

// ErrNoContext is for a file that is not in a diff from git, or of which git has no more to give.
var ErrNoContext = errors.New("no more of this file can be shown")

const mostContext = 2000 // lines at a time

// Context gives the unchanged lines that a diff from git leaves out of one of its files, and the
// file's length. from and to count in the file as it will be. The lines are those of the version that
// the diff was made against, whatever has become of the working tree.
func Context(c schema.Content, path string, from, to int) (lines []content.Line, total int, err error) {
	blocks := content.Parse(c.Name, c.Text).Blocks
	at := slices.IndexFunc(blocks, func(n content.Node) bool { return n.File != nil && n.File.Path == path })
	origin := originOf(c)
	if origin == "" || at < 0 || !hasMore(blocks[at].File) {
		return nil, 0, ErrNoContext
	}
	old, err := oldLines(origin, blocks[at].File)
	if err != nil {
		return nil, 0, err
	}
	next := 1 // in the old file
	takeUntil := func(end int) {
		for ; next < min(end, len(old)+1); next++ {
			total++
			if from <= total && total <= to && len(lines) < mostContext {
				lines = append(lines, content.Line{Text: " " + content.Exact(old[next-1]), Old: next, New: total})
			}
		}
	}
	for _, shown := range blocks[at].Lines {
		takeUntil(shown.Old)
		next, total = max(next, shown.Old+1), max(total, shown.New)
	}
	takeUntil(len(old) + 1)
	return lines, total, nil
}

func hasMore(file *content.DiffFile) bool {
	return file.Status != content.Created && file.Status != content.Deleted && !file.Binary && file.OldID != ""
}

func oldLines(origin string, file *content.DiffFile) (lines []string, err error) {
	repository, err := git.Open(origin)
	if err != nil {
		return nil, ErrNoContext
	}
	blob, err := repository.Blob(file.OldID)
	if err != nil {
		return nil, ErrNoContext
	}
	for line := range strings.Lines(fromGit(blob)) {
		lines = append(lines, strings.TrimSuffix(line, "\n"))
	}
	return lines, nil
}
