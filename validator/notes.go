package validator

import (
	"slices"
	"strings"
)

// notes is a list, by its last entry, so that each reply adds to it without
// copying what came before. Nil is the empty list.
type notes struct {
	last    string
	earlier *notes
}

// with leaves out a blank note, and one that repeats all that came before, as a
// reply does that carries an earlier result's.
func (n *notes) with(note string) *notes {
	note = unixLines(note)
	if isEmpty(note) || n != nil && strings.HasSuffix(note, n.last) && note == n.String() {
		return n
	}
	return &notes{note, n}
}

func (n *notes) String() string {
	var all []string
	for ; n != nil; n = n.earlier {
		all = append(all, n.last)
	}
	slices.Reverse(all)
	return strings.Join(all, "\n\n")
}
