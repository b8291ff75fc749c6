package files

import (
	"errors"
	"strings"

	"github.com/askform/askform/internal/git"
	"github.com/askform/askform/schema"
)

// diff asks git, in the first of the reader's folders that is in a repository.
func (r Reader) diff(revisions string, staged bool, paths []string) (string, error) {
	repository, err := r.repository()
	if err != nil {
		return "", err
	}
	raw, err := repository.Diff(git.Selection{Range: revisions, Staged: staged, Paths: paths, Confined: r.Within != nil})
	if errors.Is(err, git.ErrTooLarge) {
		return "", &schema.SyntaxError{Reason: err.Error(), TooLarge: true}
	}
	if err != nil {
		return "", err
	}
	text := fromGit(raw)
	keepOrigin(text, repository.Top)
	return text, nil
}

func (r Reader) repository() (*git.Repository, error) {
	if r.Within == nil {
		return git.Open("")
	}
	for _, folder := range r.Within {
		repository, err := git.Open(folder)
		if !errors.Is(err, git.ErrNoRepository) {
			return repository, err
		}
	}
	return nil, errors.New("the project's folder is not in a git repository (the home folder and / count as no project)")
}

// fromGit gives as text whatever git took for text. It looks only at the start of a file.
func fromGit(raw string) string {
	return strings.ReplaceAll(spellOutStrayBytes([]byte(raw)), "\x00", "‹0x00›")
}
