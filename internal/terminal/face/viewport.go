package face

import (
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/askform/askform/internal/terminal/paint"
)

// viewport is the window onto a form that is taller than its room.
type viewport struct {
	width, height int
	offset        int // the first line in view
}

const (
	// roomyHeight has a row to spare for the keys of a review.
	roomyHeight = 16
	// linesPerStep is how far an arrow key scrolls through text.
	linesPerStep = 3
)

// Resize fits the form to a new room.
func (f *Face) Resize(width, height int) {
	if width == f.width && height == f.height {
		return
	}
	wasInView := f.inView(f.focused())
	if width != f.width {
		clear(f.documents)
		clear(f.leads)
	}
	f.width, f.height = width, height
	f.layout()
	if wasInView {
		f.reveal()
	}
}

// keyRows is the same all through a form, so that the window does not jump as the keys change.
func (f *Face) keyRows() int {
	if len(f.readings) > 0 && f.height >= roomyHeight {
		return 3
	}
	return 2
}

// rows leaves room for the footer: a line on what is out of view, and the keys.
func (f *Face) rows() int {
	return max(1, f.height-1-f.keyRows())
}

func (f *Face) focused() *stop {
	return f.page.find(f.focus)
}

func (f *Face) shows(line int) bool {
	return f.offset <= line && line < f.offset+f.rows()
}

func (f *Face) inView(s *stop) bool {
	return s.top < f.offset+f.rows() && s.bottom > f.offset
}

// settle keeps the window on the form, and notes which questions it has shown.
func (f *Face) settle() {
	f.offset = max(0, min(f.offset, len(f.page.lines)-f.rows()))
	for _, m := range f.page.marks {
		if f.shows(m.line) {
			f.seen[m.question] = true
		}
	}
}

func (f *Face) scrollBy(lines int) {
	f.offset += lines
	f.settle()
}

// reveal scrolls no further than it takes to show the focus.
func (f *Face) reveal() {
	s := f.focused()
	top, bottom := s.top, s.bottom
	if bottom-top+s.lead <= f.rows() {
		top -= s.lead
	}
	if s.field != nil && bottom-top > f.rows() {
		top = s.top + s.cursor.Y
		bottom = top + 1
	}
	f.offset = min(max(f.offset, bottom-f.rows()), top)
	f.settle()
}

// revealQuestion shows the focus's question from its wording on, even if the focus is then
// below the window: what stands between is there to be read.
func (f *Face) revealQuestion() {
	f.reveal()
	marks := f.page.marks
	at := slices.IndexFunc(marks, func(m mark) bool { return m.question == f.focus.question })
	if at < 0 {
		return
	}
	end := len(f.page.lines)
	if next := slices.IndexFunc(marks, func(m mark) bool { return m.question > f.focus.question }); next >= 0 {
		end = marks[next].line - 1
	}
	f.offset = min(max(f.offset, end-f.rows()), marks[at].line)
	f.settle()
}

// move takes the focus one stop on or back. Text between two stops is scrolled through, and never jumped over.
func (f *Face) move(by int) {
	at := f.page.index(f.focus)
	here := f.page.stops[at]
	ahead := by > 0 && here.top >= f.offset+f.rows() || by < 0 && here.bottom <= f.offset
	at += by
	if ahead || at < 0 || at >= len(f.page.stops) {
		f.scrollBy(by * linesPerStep)
		return
	}
	next := f.page.stops[at]
	if by > 0 && next.top >= f.offset+f.rows()+linesPerStep || by < 0 && next.bottom <= f.offset-linesPerStep {
		f.scrollBy(by * linesPerStep)
		return
	}
	f.focusOn(next.place)
	f.steered = true
	f.layout()
}

// turn scrolls by a window. The focus follows, to a stop where Enter neither picks nor presses.
func (f *Face) turn(lines int) {
	f.scrollBy(lines)
	if f.inView(f.focused()) || f.held != nil {
		return
	}
	s := f.page.first(func(s *stop) bool { return f.shows(s.top) && s.pick == nil && s.question < len(f.questions) })
	if s != nil {
		f.leave()
		f.focus = s.place
		f.layout()
	}
}

// View returns the lines to show, and the cursor if text is being entered.
func (f *Face) View() ([]paint.Text, *tea.Position) {
	end := min(len(f.page.lines), f.offset+f.rows())
	lines, below := slices.Clone(f.page.lines[f.offset:end]), len(f.page.lines)-end
	if r, ok := f.searching(); ok {
		return r.searchView(lines, below)
	}
	lines = append(lines, f.footer(below)...)
	if s := f.focused(); f.IsWriting() && f.shows(s.top+s.cursor.Y) {
		return lines, &tea.Position{X: s.cursor.X, Y: s.top + s.cursor.Y - f.offset}
	}
	return lines, nil
}

// extent says what is out of view, and in a diff which file this is.
func (f *Face) extent(below int) paint.Text {
	var more []string
	if f.offset > 0 {
		more = append(more, f.Say("terminal.more.above", "n", strconv.Itoa(f.offset)))
	}
	if below > 0 {
		more = append(more, f.Say("terminal.more.below", "n", strconv.Itoa(below)))
	}
	line := paint.Warn.Of(strings.Join(more, "  "))
	if r, ok := f.focusedReview(); ok && more != nil {
		line += r.whereabouts(f.width - line.Width())
	}
	return line.Cut(f.width)
}

// footer says what is out of view, and then a notice, a hint that is out of view, or the keys.
func (f *Face) footer(below int) []paint.Text {
	lines := []paint.Text{f.extent(below)}
	notice := f.notice
	for _, m := range f.page.marks {
		if notice == "" && m.group == f.focus.group && !f.shows(m.line) {
			notice = m.hint
		}
	}
	if notice != "" {
		return append(lines, f.noticeLines(notice)...)
	}
	return append(lines, KeyLines(slices.Concat(f.keys(), f.Keys, f.sourceKeys()), f.width, f.keyRows())...)
}

// noticeLines fits a notice into the rows of the keys. A long word may wrap early, and so need more.
func (f *Face) noticeLines(notice string) []paint.Text {
	lines := paint.Bad.Of(notice).Cut(2 * f.width * 9 / 10).Wrap(f.width)
	last := f.keyRows() - 1
	if len(lines) <= last+1 {
		return lines
	}
	return append(lines[:last], (lines[last] + " " + lines[last+1]).Cut(f.width))
}

func (f *Face) keys() []string {
	switch s := f.focused(); {
	case s.top >= f.offset+f.rows():
		return []string{f.Say("terminal.key.scroll")}
	case s.keys != nil:
		return s.keys()
	}
	return nil
}

// KeyLines lists what keys do, in at most the given rows. What does not fit is left out.
func KeyLines(keys []string, width, rows int) []paint.Text {
	var lines []paint.Text
	for _, key := range keys {
		text := paint.Faint.Of(key)
		if last := len(lines) - 1; last >= 0 && lines[last].Width()+3+text.Width() <= width {
			lines[last] += paint.Faint.Of(" · ") + text
		} else if len(lines) < rows {
			lines = append(lines, text.Cut(width))
		}
	}
	return lines
}

// showBelow brings lines below the focus into view, as far as the focus stays in it.
func (f *Face) showBelow(lines int) {
	s := f.focused()
	f.offset = min(max(f.offset, s.bottom+lines-f.rows()), s.top)
	f.settle()
}

// showAt scrolls the focus to a row of the window, as far as all of it stays in view.
func (f *Face) showAt(row int) {
	f.offset = f.focused().top - row
	f.reveal()
}
