package rounds

import (
	"cmp"
	"slices"
	"strings"

	"github.com/askform/askform/internal/content"
	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/schema"
)

// Earlier is a comment of the last round. It is in no draft, and so is not sent, until the person asks.
type Earlier struct {
	// Comment is at the lines where it now belongs, ready to be put in a draft. Its Line is 0 if
	// its file is no longer in the diff. Its words can then go in the note.
	session.Comment
	// Changed is false if what it was on is untouched.
	Changed bool
	// Unsent marks one that the agent never got, as when its request was withdrawn.
	Unsent bool
	// Quote is the start of what it was on, and Path that of its file, or "". Both are safe to show.
	Quote, Path string
}

const mostQuotedLines = 8

func (c *comparison) addComment(given any, unsent bool) {
	was := session.ReadComment(given)
	if was.IsBlank() {
		return
	}
	e := Earlier{Comment: was, Changed: true, Unsent: unsent}
	e.Line, e.EndLine = 0, 0
	at := slices.IndexFunc(c.lastRound, func(s *section) bool { return s.first <= was.Line && was.Line <= s.last })
	if at < 0 {
		object, _ := given.(schema.Object)
		quote, _ := object.Get("quote").(string)
		path, _ := object.Get("path").(string)
		e.Quote, e.Path = content.Legible(quote), content.Exact(path)
		c.Comments = append(c.Comments, e)
		return
	}
	old := c.lastRound[at]
	last := min(max(was.Line, was.EndLine), old.last)
	if old.file != nil {
		e.Path = content.Exact(old.file.Path)
	}
	if was.WholeFile {
		e.Line = c.fates[old.lines[0].number].first
		e.EndLine, e.Changed = e.Line, !c.isUnchanged(old)
	} else {
		e.Quote = c.quote(was.Line, last)
		e.Line, e.EndLine, e.Changed = c.follow(old.within(was.Line, last))
	}
	c.Comments = append(c.Comments, e)
}

func (c *comparison) isUnchanged(old *section) bool {
	if old.file == nil {
		return c.IsSame()
	}
	return c.Files[old.file.Path] == Unchanged
}

// within gives the compared lines from first to last. For a heading, that is the line after it.
func (s *section) within(first, last int) []line {
	byNumber := func(l line, number int) int { return l.number - number }
	start, _ := slices.BinarySearchFunc(s.lines, first, byNumber)
	end, _ := slices.BinarySearchFunc(s.lines, last+1, byNumber)
	start = min(start, len(s.lines)-1)
	return s.lines[start:max(end, start+1)]
}

// follow gives the lines that now stand for some old ones.
func (c *comparison) follow(old []line) (first, last int, changed bool) {
	for _, l := range old {
		f := c.fates[l.number]
		first, last = min(cmp.Or(first, f.first), f.first), max(last, f.last)
		changed = changed || !f.isSame
	}
	for number := first; number <= last && !changed; number++ {
		changed = c.Changed[number]
	}
	return first, last, changed
}

func (c *comparison) quote(first, last int) string {
	var lines []string
	for _, l := range c.written[first-1 : min(last, first-1+mostQuotedLines)] {
		lines = append(lines, l.Text)
	}
	if last-first >= mostQuotedLines {
		lines = append(lines, "…")
	}
	return strings.Join(lines, "\n")
}
