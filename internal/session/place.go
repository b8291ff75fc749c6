package session

import (
	"cmp"
	"strconv"

	"github.com/askform/askform/internal/content"
	"github.com/askform/askform/internal/words"
)

// Place names what c is on, by the numbers that the person sees. In a diff, they are those of the
// file as it will be, unless all of the lines are removed: one of each would name other lines.
func (c Comment) Place(lang *words.Language, places map[int]content.Place) string {
	start := places[c.Line]
	path := content.Exact(start.Path)
	if c.WholeFile {
		return cmp.Or(path, lang.Say("review.everything"))
	}
	var staying, removed []content.Place
	for line := c.Line; line <= min(c.EndLine, content.MaxLines); line++ {
		switch at := places[line]; {
		case at.File != start.File, at.Line == 0:
		case at.IsRemoved:
			removed = append(removed, at)
		default:
			staying = append(staying, at)
		}
	}
	name := func(side []content.Place) string {
		lines := NameLines(lang, side[0].Line, side[len(side)-1].Line)
		if side[0].Path == "" {
			return lines
		}
		return lang.Say("review.in_file", "place", lines, "path", content.Exact(side[0].Path))
	}
	switch {
	case staying != nil:
		return name(staying)
	case removed != nil:
		return lang.Say("review.old_side", "place", name(removed))
	}
	return cmp.Or(path, NameLines(lang, c.Line, c.EndLine))
}

// NameLines gives "line 3", or "lines 3 to 5".
func NameLines(lang *words.Language, first, last int) string {
	if last <= first {
		return lang.Say("review.line", "line", strconv.Itoa(first))
	}
	return lang.Say("review.lines", "line", strconv.Itoa(first), "end", strconv.Itoa(last))
}
