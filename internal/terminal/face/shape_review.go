package face

import (
	"slices"
	"sort"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/internal/terminal/paint"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeReview] = shape{drawsContent: true, placesHints: true, draw: func(v question, p *page) {
		review{v, v.document(v.q.Content, p.width-reviewMargin), v.entry(v.group()).Comments}.draw(p)
	}}
}

const (
	verdictRow = 1
	// reviewMargin has the pointer, and the sign of a line that has a comment.
	reviewMargin = 3
)

// review draws a document whose parts take comments, and the verdict below it.
type review struct {
	question
	*paint.Document
	comments []session.Comment
}

func (r review) partPlace(i int) place    { return place{r.group(), "part", i} }
func (r review) commentPlace(i int) place { return place{r.group(), "comment", i} }

func (r review) draw(p *page) {
	below, commented := map[int][]int{}, map[int]bool{}
	for i, c := range r.comments {
		first, last := r.spanOf(c)
		for below[last] = append(below[last], i); first <= last; first++ {
			commented[first] = true
		}
	}
	first, last := r.selection()
	key, keys, comment, begin := r.key, r.partKeys, r.comment, r.beginRange
	stops, drawn := make([]stop, len(r.Parts)), 0
	plainly := func(end int) {
		for ; drawn < end; drawn++ {
			p.lines = append(p.lines, "   "+r.Lines[drawn])
		}
	}
	p.gap()
	for i, part := range r.Parts {
		plainly(part.Top)
		margin := paint.Text("   ")
		if first <= i && i <= last {
			margin = paint.Accent.Of(" ┃ ")
		} else if commented[i] {
			margin = paint.Warn.Of(" • ")
		}
		stops[i] = stop{place: r.partPlace(i), top: len(p.lines), key: key, keys: keys, enter: comment, write: comment, space: begin}
		for _, line := range r.Lines[part.Top:part.Bottom] {
			p.lines = append(p.lines, margin+line)
		}
		if stops[i].place == r.focus {
			p.lines[stops[i].top] = paint.Chosen.Of(">┃ ") + r.Lines[part.Top]
		}
		stops[i].bottom, drawn = len(p.lines), part.Bottom
		p.stops = append(p.stops, &stops[i])
		for _, at := range below[i] {
			r.addComment(p, at)
		}
	}
	plainly(len(r.Lines))
	p.gap()
	if len(r.comments) > 0 {
		p.say(paint.Faint.Of(r.Say("review.count", "n", strconv.Itoa(len(r.comments)))))
	}
	verdict, options := group{r.index, verdictRow}, len(p.stops)
	r.picker(verdict).addChips(p)
	// Never where one Enter too many would approve.
	if changes := p.stops[options+1]; !p.stops[options].landing {
		changes.landing, changes.wanting = true, true
	}
	r.addHint(p, verdict, 0)
}

// spanOf gives the parts that a comment is on. One from another face may begin or end within a part, or between two.
func (r review) spanOf(c session.Comment) (first, last int) {
	last = max(0, sort.Search(len(r.Parts), func(i int) bool { return r.Parts[i].From > c.EndLine })-1)
	return min(last, sort.Search(len(r.Parts), func(i int) bool { return r.Parts[i].To >= c.Line })), last
}

// selection is the parts that a new comment would be on, or an empty span if the focus is elsewhere.
func (r review) selection() (first, last int) {
	if r.focus != r.partPlace(r.focus.index) {
		return 0, -1
	}
	if r.held == nil {
		return r.focus.index, r.focus.index
	}
	return min(r.held.index, r.focus.index), max(r.held.index, r.focus.index)
}

func (r review) beginRange() {
	if at := r.focus; r.held == nil {
		r.held = &at
	} else {
		r.held = nil
	}
}

func (r review) partKeys() []string {
	return []string{r.Say("terminal.key.move"), r.Say("terminal.key.comment"), r.Say("terminal.key.verdict"), r.Say("terminal.key.range")}
}

func (r review) key(key tea.KeyPressMsg) bool {
	name := key.String()
	by := map[string]int{"up": -1, "down": 1}[strings.TrimPrefix(name, "shift+")]
	switch {
	case by != 0 && (r.held != nil || key.Mod == tea.ModShift):
		if r.held == nil {
			r.beginRange()
		}
		r.focusOn(r.partPlace(max(0, min(r.focus.index+by, len(r.Parts)-1))))
	case name == "esc" && r.held != nil:
		r.held = nil
	case name == "esc":
		r.tab(1)
		r.showBelow(2)
	default:
		return false
	}
	return true
}

// comment opens the comment on the selection, which may be a new one.
func (r review) comment() {
	first, last := r.selection()
	blank := session.Comment{Line: r.Parts[first].From, EndLine: r.Parts[last].To}
	at := slices.IndexFunc(r.comments, func(c session.Comment) bool { return c.Line == blank.Line && c.EndLine == blank.EndLine })
	if at < 0 {
		at = sort.Search(len(r.comments), func(i int) bool { return r.comments[i].Line > blank.Line })
		r.edit(r.group(), func(e *session.Entry) { e.Comments = slices.Insert(slices.Clone(e.Comments), at, blank) })
	}
	r.held = nil
	r.focusOn(r.commentPlace(at))
}

func (r review) addComment(p *page, at int) {
	c := r.comments[at]
	first, last := r.spanOf(c)
	done := func() { r.focusOn(r.partPlace(last)) }
	s := &stop{place: r.commentPlace(at), enter: done}
	s.keys = func() []string { return []string{r.Say("terminal.key.done"), r.Say("terminal.key.remove")} }
	s.key = func(key tea.KeyPressMsg) bool {
		if key.Code == tea.KeyEscape {
			done()
		}
		return key.Code == tea.KeyEscape
	}
	change := func(to ...session.Comment) {
		r.edit(r.group(), func(e *session.Entry) { e.Comments = slices.Replace(slices.Clone(e.Comments), at, at+1, to...) })
	}
	text := field{text: c.Text, lines: onRequest, set: func(text string) { change(session.Comment{Line: c.Line, EndLine: c.EndLine, Text: text}) }}
	if strings.TrimSpace(c.Text) == "" {
		text.left = func() { change() }
	}
	p.inset("   ", func(p *page) {
		p.say(paint.Warn.Of(r.Say("review.comment", "place", placeOf(r.Language, r.Parts[first], r.Parts[last]))))
		r.addField(p, s, text)
	})
}

// placeOf names a span. In a diff, the numbers that the person sees are those of the file.
func placeOf(lang *words.Language, first, last paint.Part) string {
	from, to := first.From, last.To
	inFile := first.Path == last.Path && first.Number > 0 && last.Number > 0
	if inFile {
		from, to = min(first.Number, last.Number), max(first.Number, last.Number)
	} else if first.Path != "" {
		return first.Path
	}
	name := linesName(lang, from, to)
	if inFile && first.Path != "" {
		return lang.Say("review.in_file", "place", name, "path", first.Path)
	}
	return name
}

func linesName(lang *words.Language, from, to int) string {
	if from == to {
		return lang.Say("review.line", "line", strconv.Itoa(from))
	}
	return lang.Say("review.lines", "line", strconv.Itoa(from), "end", strconv.Itoa(to))
}
