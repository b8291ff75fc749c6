package face

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/askform/askform/internal/terminal/paint"
)

// group is what Tab moves between: a question, a row of one, or a button.
type group struct{ question, row int }

// place names a stop from one layout to the next.
type place struct {
	group
	role  string
	index int
}

// stop is where the focus can be.
type stop struct {
	place
	top, bottom int // it is on page.lines[top:bottom]
	lead        int // how many lines above it say what it is about
	// landing marks where Tab arrives in the group, and wanting where a hint sends the focus.
	landing, wanting bool

	// key is offered each key first, and reports whether it took it.
	key func(tea.KeyPressMsg) bool
	// enter and space are what those keys do. Without enter, it submits.
	enter, space func()
	// write moves the focus into the field where text typed here belongs. Without it, that is the note.
	write func()
	// paste, if set, takes a pasted text itself.
	paste func(string)
	// pasteTable, if set, takes a paste that has several cells.
	pasteTable func([][]string)
	// tab, if set, is offered Tab, and reports whether it took it.
	tab func() bool
	// pick is what shortcut does, and y if the stop is recommended.
	pick        func()
	shortcut    string
	recommended bool
	picked      bool
	// numbered, if set, takes a digit in place of the shortcuts, and reports whether that names a place.
	numbered func(int) bool
	// keys says what the keys do here.
	keys func() []string

	// field is set on a stop that takes text, whose cursor is then at the given place within it.
	field  *field
	cursor tea.Position
}

// mark is a line that is no stop: a question's wording, or its hint.
type mark struct {
	group
	line int
	hint string
}

// page is a form, or a part of one, laid out at a width.
type page struct {
	width int
	lines []paint.Text
	stops []*stop
	marks []mark
}

// say adds a paragraph, unless it is empty.
func (p *page) say(text paint.Text) {
	if text != "" {
		p.lines = append(p.lines, text.Wrap(p.width)...)
	}
}

func (p *page) gap() {
	if len(p.lines) > 0 && p.lines[len(p.lines)-1] != "" {
		p.lines = append(p.lines, "")
	}
}

func (p *page) addStop(s *stop, lines ...paint.Text) {
	s.top, s.bottom = len(p.lines), len(p.lines)+len(lines)
	p.lines, p.stops = append(p.lines, lines...), append(p.stops, s)
}

func drawn(width int, draw func(*page)) *page {
	part := &page{width: width}
	draw(part)
	return part
}

// adopt takes over a part's stops and marks, which are about to be added at a column.
func (p *page) adopt(part *page, x, y int) {
	y += len(p.lines)
	for _, s := range part.stops {
		s.top, s.bottom, s.cursor.X = s.top+y, s.bottom+y, s.cursor.X+x
	}
	for _, m := range part.marks {
		m.line += y
		p.marks = append(p.marks, m)
	}
	p.stops = append(p.stops, part.stops...)
}

// inset draws behind a margin.
func (p *page) inset(margin paint.Text, draw func(*page)) {
	part := drawn(p.width-margin.Width(), draw)
	p.adopt(part, margin.Width(), 0)
	for _, line := range part.lines {
		p.lines = append(p.lines, margin+line)
	}
}

// labelled draws to the right of a label, which gets a column of the given width.
func (p *page) labelled(label paint.Text, width int, draw func(*page)) {
	part := drawn(p.width-width-1, draw)
	p.adopt(part, width+1, 0)
	p.lines = append(p.lines, paint.Beside(" ", []int{width, part.width}, label.Wrap(width), part.lines)...)
}

// box is a framed part.
type box struct {
	border paint.Style
	draw   func(*page)
}

// boxes sets them side by side if each gets at least the given width, and otherwise one below another.
func (p *page) boxes(least int, boxes ...box) {
	const frame = 4
	across := len(boxes)
	if (p.width+1)/across-1 < least {
		across = 1
	}
	width := (p.width+1)/across - 1
	for row := range slices.Chunk(boxes, across) {
		parts, height := make([]*page, across), 0
		for i, b := range row {
			parts[i] = drawn(width-frame, b.draw)
			height = max(height, len(parts[i].lines))
		}
		columns := make([][]paint.Text, across)
		for i, b := range row {
			p.adopt(parts[i], i*(width+1)+frame/2, 1)
			columns[i] = framed(parts[i], height, b.border)
		}
		p.lines = append(p.lines, paint.Beside(" ", slices.Repeat([]int{width}, across), columns...)...)
	}
}

func framed(part *page, height int, border paint.Style) []paint.Text {
	rule, side := strings.Repeat("─", part.width+2), border.Of("│")
	lines := []paint.Text{border.Of("╭" + rule + "╮")}
	for _, line := range append(part.lines, make([]paint.Text, height-len(part.lines))...) {
		lines = append(lines, side+" "+line.Pad(part.width)+" "+side)
	}
	return append(lines, border.Of("╰"+rule+"╯"))
}

// chip is a short stop that may share its line with others.
type chip struct {
	*stop
	text paint.Text
}

func (p *page) chips(chips []chip) {
	used := p.width
	for _, c := range chips {
		if width := c.text.Width(); used+1+width > p.width || strings.Contains(string(c.text), "\n") {
			lines := c.text.Wrap(p.width)
			used = width
			if len(lines) > 1 {
				used = p.width
			}
			p.addStop(c.stop, lines...)
		} else {
			c.top, c.bottom, used = len(p.lines)-1, len(p.lines), used+1+width
			p.lines[c.top] += " " + c.text
			p.stops = append(p.stops, c.stop)
		}
	}
}

func (p *page) index(at place) int {
	return slices.IndexFunc(p.stops, func(s *stop) bool { return s.place == at })
}

func (p *page) find(at place) *stop {
	if i := p.index(at); i >= 0 {
		return p.stops[i]
	}
	return nil
}

func (p *page) first(wanted func(*stop) bool) *stop {
	if i := slices.IndexFunc(p.stops, wanted); i >= 0 {
		return p.stops[i]
	}
	return nil
}

// landing is where the focus arrives in a group. If that has no stop, it is the next that has.
func (p *page) landing(g group) *stop {
	next := p.first(func(s *stop) bool { return s.group == g })
	if next == nil {
		next = p.first(func(s *stop) bool { return s.question >= g.question })
	}
	if next == nil {
		next = p.stops[0]
	}
	if marked := p.first(func(s *stop) bool { return s.group == next.group && s.landing }); marked != nil {
		return marked
	}
	return next
}
