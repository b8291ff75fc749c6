package rounds

import (
	"slices"
	"strings"

	"github.com/askform/askform/internal/content"
)

// section is what is compared with its like in the other round: a file of a diff, or all the other lines.
type section struct {
	name sectionName
	file *content.DiffFile // or nil
	// first and last are the numbers in the source of its first and last lines, compared or not.
	first, last int
	lines       []line
}

// sectionName tells apart the diffs of one file in a series of commits by their turns.
type sectionName struct {
	isFile bool
	path   string
	turn   int
}

type line struct {
	number int // in the source
	key    string
	// isContext marks an unchanged line of a diff, which comes and goes with the changes near it.
	isContext bool
}

func (l line) isBlank() bool { return strings.TrimSpace(l.key) == "" }

func sectionsOf(d *content.Document, text string) (sections []*section) {
	inFile, turns := map[int]bool{}, map[string]int{}
	content.Each(d.Blocks, func(n *content.Node) {
		if n.File == nil {
			return
		}
		turns[n.File.Path]++
		sections = append(sections, fileSection(n, turns[n.File.Path]))
		for _, l := range n.Lines {
			inFile[l.Number] = true
		}
	})
	rest := &section{first: 1, last: len(d.Source)}
	for i, key := range d.Source {
		if len(d.Source) == 1 && content.IsImage(text) { // Its source is only its name.
			key = text
		}
		if !inFile[i+1] {
			rest.lines = append(rest.lines, line{number: i + 1, key: key})
		}
	}
	if rest.lines == nil {
		return sections
	}
	return append(sections, rest)
}

// fileSection leaves out the hashes and the hunks' headings, which change with every line above them.
func fileSection(n *content.Node, turn int) *section {
	s := &section{name: sectionName{true, n.File.Path, turn}, file: n.File}
	s.first, s.last = n.Lines[0].Number, n.Lines[len(n.Lines)-1].Number
	for _, l := range n.Lines {
		isHeading := l.Change == content.Remark && strings.HasPrefix(l.Text, "@@")
		if l.Change == content.Naming || isHeading {
			continue
		}
		key := l.Text
		if n.File.Binary { // Only its hash tells one version from another.
			key += n.File.NewID
		}
		s.lines = append(s.lines, line{number: l.Number, key: key, isContext: l.Change == content.Kept})
	}
	if s.lines == nil {
		s.lines = []line{{number: s.last}}
	}
	return s
}

// compareSection takes nil for a section that the last round did not have.
func (c *comparison) compareSection(old, now *section) {
	state := New
	if old == nil {
		c.markChanged(now.lines)
	} else {
		marks := len(c.Changed) + len(c.Gone)
		state = c.compareLines(old.lines, now.lines)
		if len(c.Changed)+len(c.Gone) == marks && hashesDiffer(old.file, now.file) {
			state = Revised
			c.markChanged(now.lines)
		}
	}
	if now.file == nil {
		return
	}
	if earlier, isRepeated := c.Files[now.file.Path]; isRepeated && earlier != state {
		state = Revised
	}
	c.Files[now.file.Path] = state
}

// hashesDiffer knows two changes to one version of a file apart, even if their lines read alike.
func hashesDiffer(old, now *content.DiffFile) bool {
	return old != nil && old.OldID == now.OldID && old.NewID != now.NewID
}

func (c *comparison) compareLines(old, now []line) FileState {
	edits := editsBetween(keysOf(old), keysOf(now))
	from, to := 0, 0
	keepUntil := func(end int) {
		for ; from < end; from, to = from+1, to+1 {
			c.fates[old[from].number] = fate{now[to].number, now[to].number, true}
		}
	}
	for _, edit := range edits {
		keepUntil(edit.Start)
		c.replace(old[edit.Start:edit.End], now, edit.ReplStart, edit.ReplEnd)
		from, to = edit.End, edit.ReplEnd
	}
	keepUntil(len(old))
	if len(edits) == 0 {
		return Unchanged
	}
	return Revised
}

// replace records that now[start:end] stand where some old lines did.
func (c *comparison) replace(old, now []line, start, end int) {
	added := now[start:end]
	c.markChanged(added)
	isContext := func(l line) bool { return l.isContext }
	if slices.ContainsFunc(added, isContext) { // A change that reads as before has moved, if what is around it is new.
		if start > 0 && added[0].isContext && slices.ContainsFunc(old, isContext) {
			c.markChanged(now[start-1 : start])
		}
		if end < len(now) && added[len(added)-1].isContext && slices.ContainsFunc(old, isContext) {
			c.markChanged(now[end : end+1])
		}
	}

	first, last := standIns(now, start, end)
	gone := Gone{Line: now[first].number, After: first < start}
	for _, l := range old {
		c.fates[l.number] = fate{first: now[first].number, last: now[last].number}
		if !l.isContext {
			gone.Lines = append(gone.Lines, c.written[l.number-1].Text)
		}
	}
	if gone.Lines != nil {
		c.Gone = append(c.Gone, gone)
	}
}

// standIns narrows now[start:end] to the lines that say something new. If there are none, it gives
// the nearest line that is drawn.
func standIns(now []line, start, end int) (first, last int) {
	first = -1
	for i := start; i < end; i++ {
		if now[i].isBlank() || now[i].isContext {
			continue
		}
		if first < 0 {
			first = i
		}
		last = i
	}
	if first >= 0 {
		return first, last
	}
	near := slices.IndexFunc(now[start:], func(l line) bool { return !l.isBlank() })
	if near >= 0 {
		return start + near, start + near
	}
	near = max(start-1, 0)
	for near > 0 && now[near].isBlank() {
		near--
	}
	return near, near
}

func (c *comparison) markChanged(lines []line) {
	for _, l := range lines {
		if !l.isContext {
			c.Changed[l.number] = true
		}
	}
}

func keysOf(lines []line) []string {
	keys := make([]string, len(lines))
	for i, l := range lines {
		keys[i] = l.key
	}
	return keys
}
