package git

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
)

// ends are the hashes of what is compared. to is "" for the working tree or the index.
type ends struct{ from, to string }

// IsRange reports whether a text names commits of the repository.
func (r *Repository) IsRange(text string) bool {
	_, err := r.resolve(text)
	return err == nil
}

// resolve turns a range into hashes, so that nothing of its text reaches the command that makes the diff.
func (r *Repository) resolve(text string) (ends, error) {
	if text == "" {
		from, err := r.commitOrNothing("HEAD")
		return ends{from: from}, err
	}
	if name, isOneCommit := strings.CutSuffix(text, "^!"); isOneCommit {
		to, err := r.commit(name)
		if err != nil {
			return ends{}, err
		}
		from, err := r.commitOrNothing(to + "^")
		return ends{from, to}, err
	}
	left, right, hasTwoEnds := strings.Cut(text, "..")
	right, sinceFork := strings.CutPrefix(right, ".")
	from, err := r.commit(cmp.Or(left, "HEAD"))
	if err != nil || !hasTwoEnds {
		return ends{from: from}, err
	}
	to, err := r.commit(cmp.Or(right, "HEAD"))
	if err != nil || !sinceFork {
		return ends{from, to}, err
	}
	fork, err := r.own.line("merge-base", from, to)
	if errors.Is(err, errFailed) {
		err = errors.New("the range is bad: its two ends have no commit in common")
	}
	return ends{fork, to}, err
}

// unknownCommit holds the name as it was given.
type unknownCommit string

func (name unknownCommit) Error() string {
	const forms = "a range is A..B, A...B, A^! or one commit"
	return fmt.Sprintf("the range is bad: %.80q names no commit (%s)", string(name), forms)
}

// commit takes no name that looks into files or searches messages, whose success would tell what those hold.
func (r *Repository) commit(name string) (string, error) {
	isOption, isExclusion := strings.HasPrefix(name, "-"), strings.HasPrefix(name, "^")
	if isOption || isExclusion || strings.ContainsAny(name, ":\x00") || strings.Contains(name, "{/") {
		return "", unknownCommit(name)
	}
	hash, err := r.own.line("rev-parse", "--verify", "--quiet", name+"^{commit}")
	if errors.Is(err, errFailed) {
		err = unknownCommit(name)
	}
	return hash, err
}

// commitOrNothing gives the empty tree for what comes before the first commit.
func (r *Repository) commitOrNothing(name string) (string, error) {
	hash, err := r.commit(name)
	if errors.Is(err, unknownCommit(name)) {
		return r.own.line("hash-object", "-t", "tree", "--no-filters", "--stdin")
	}
	return hash, err
}
