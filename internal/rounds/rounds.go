// Package rounds compares a review with its last round. All that it gives is in the lines of the
// content as it is now, so a face draws one document, and a verdict is always on the whole of that.
package rounds

import (
	"slices"

	"github.com/askform/askform/internal/content"
	"github.com/askform/askform/schema"
)

// Round is how a review differs from its last round.
type Round struct {
	// Recorded is that of [schema.Previous]. Without it, a face must not hide what seems unchanged
	// until the person asks it to.
	Recorded bool
	// Changed has the lines that are new or altered, by their numbers in the source.
	Changed map[int]bool
	// Gone has what the last round had and this has not, in order.
	Gone []Gone
	// Files has the state of each file of a diff, by its path.
	Files map[string]FileState
	// Dropped has the paths of the files that are no longer in the diff.
	Dropped []string
	// Viewed has the paths of the files that start as viewed.
	Viewed []string
	// Comments are in the order of their lines, after those that have none.
	Comments []Earlier
}

// Gone is a run of lines that has been removed or replaced.
type Gone struct {
	// Line is the line that they stood before, or with After set, the last of a file or a text.
	Line  int
	After bool
	// Lines are safe to show. Those of a diff have their signs.
	Lines []string
}

// FileState is how a file's diff compares with that of the last round.
type FileState int

// The states.
const (
	New FileState = iota
	Revised
	Unchanged
)

// Of gives nil for a question with no last round. It parses two documents, so keep what it gives.
func Of(q *schema.Question) *Round {
	if q.Previous == nil || q.Previous.Content.Text == "" {
		return nil
	}
	c := compare(q.Previous.Content, q.Content)
	c.Recorded, c.Viewed = q.Previous.Recorded, q.Previous.Viewed
	for _, given := range q.Previous.Comments {
		c.addComment(given, false)
	}
	for _, given := range q.Previous.Unsent {
		c.addComment(given, true)
	}
	slices.SortStableFunc(c.Comments, func(a, b Earlier) int { return a.Line - b.Line })
	return c.Round
}

// IsSame reports whether nothing has changed.
func (r *Round) IsSame() bool {
	return len(r.Changed)+len(r.Gone)+len(r.Dropped) == 0
}

// comparison is a round while it is worked out.
type comparison struct {
	*Round
	// fates has one for each line of the last round that was compared, by its number there.
	fates map[int]fate
	// lastRound has the sections of the last round's content, and written its lines.
	lastRound []*section
	written   []content.WrittenLine
}

// fate is what has become of a line: the lines that now stand for it, which are 0 if its file is dropped.
type fate struct {
	first, last int
	isSame      bool
}

func compare(was, is schema.Content) *comparison {
	before := content.Parse(was.Name, was.Text)
	c := &comparison{
		Round:     &Round{Changed: map[int]bool{}, Files: map[string]FileState{}},
		fates:     map[int]fate{},
		lastRound: sectionsOf(before, was.Text),
		written:   before.Written(),
	}
	unpaired := map[sectionName]*section{}
	for _, old := range c.lastRound {
		unpaired[old.name] = old
	}
	for _, now := range sectionsOf(content.Parse(is.Name, is.Text), is.Text) {
		c.compareSection(unpaired[now.name], now)
		delete(unpaired, now.name)
	}
	for _, old := range c.lastRound {
		if unpaired[old.name] != nil && old.file != nil {
			c.Dropped = append(c.Dropped, old.file.Path)
		}
	}
	slices.SortStableFunc(c.Gone, func(a, b Gone) int { return a.Line - b.Line })
	return c
}
