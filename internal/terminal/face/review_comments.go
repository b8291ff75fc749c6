package face

import (
	"slices"
	"sort"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/internal/terminal/paint"
)

// spanOf gives the parts that a comment is on. One from another face may begin or end within a part, or between two.
func (r review) spanOf(c session.Comment) (first, last int) {
	last = max(0, sort.Search(len(r.Parts), func(i int) bool { return r.Parts[i].From > c.EndLine })-1)
	if file := r.Parts[last].File; c.WholeFile && file != nil {
		return file.First, file.First
	}
	first = min(last, r.partAt(c.Line))
	if first < last && r.isFileHeading(first) {
		first++
	}
	return first, last
}

// onSelection gives a blank comment on the chosen lines, or on the file whose heading has the focus.
func (r review) onSelection() session.Comment {
	first, last := r.selection()
	if r.isFileHeading(first) {
		line := r.Parts[min(first+1, r.Parts[first].File.Last)].From
		return session.Comment{Line: line, EndLine: line, WholeFile: true}
	}
	return session.Comment{Line: r.Parts[first].From, EndLine: r.Parts[last].To}
}

func (r review) comment() {
	r.open(r.onSelection(), commentRole)
}

// open goes to a field of the comment on some lines, which is made if there is none.
func (r review) open(on session.Comment, role string) {
	at := slices.IndexFunc(r.comments(), func(c session.Comment) bool {
		return c.Line == on.Line && c.EndLine == on.EndLine && c.WholeFile == on.WholeFile
	})
	if at < 0 {
		at = r.insertComment(session.Comment{Line: on.Line, EndLine: on.EndLine, WholeFile: on.WholeFile})
	}
	r.held = nil
	r.focusOn(r.placeOf(role, at))
}

func (r review) insertComment(c session.Comment) (at int) {
	comments := r.comments()
	at = sort.Search(len(comments), func(i int) bool { return comments[i].Line > c.Line })
	r.replaceComments(at, at, c)
	return at
}

func (r review) replaceComments(from, to int, with ...session.Comment) {
	r.edit(r.group(), func(e *session.Entry) { e.Comments = slices.Replace(slices.Clone(e.Comments), from, to, with...) })
}

// dropBlankComments spares the one that is being written, and keeps the focus on it.
func (r review) dropBlankComments() {
	isWriting := r.focus.group == r.group() && (r.focus.role == commentRole || r.focus.role == suggestionRole)
	for at, c := range slices.Backward(r.comments()) {
		if !c.IsBlank() || isWriting && at == r.focus.index {
			continue
		}
		r.replaceComments(at, at+1)
		if isWriting && at < r.focus.index {
			r.focus.index--
		}
	}
}

func (r review) addComment(p *page, at int) {
	c := r.comments()[at]
	text := field{text: c.Text, lines: onRequest, set: func(text string) {
		c.Text = text
		r.replaceComments(at, at+1, c)
	}}
	p.inset("   ", func(p *page) {
		p.say(paint.Warn.Of(r.Say("review.comment", "place", c.Place(r.Language, r.places))))
		r.addField(p, r.fieldStop(commentRole, at), text)
		if c.Suggests || r.focus == r.placeOf(suggestionRole, at) {
			r.addSuggestion(p, at)
		}
	})
}

// fieldStop is the stop of one of a comment's two fields.
func (r review) fieldStop(role string, at int) *stop {
	c := r.comments()[at]
	_, last := r.spanOf(c)
	done := func() { r.focusOn(r.placeOf(partRole, last)) }
	s := &stop{place: r.placeOf(role, at), lead: 1, enter: done}
	s.keys = func() []string {
		keys := []string{r.Say("terminal.key.done"), r.Say("terminal.key.break")}
		switch {
		case c.Suggests:
			return append(keys, r.Say("terminal.key.unsuggest"))
		case role == suggestionRole:
			return keys
		case c.WholeFile:
			return append(keys, r.Say("terminal.key.remove"))
		}
		return append(keys, r.Say("terminal.key.remove"), r.Say("terminal.key.suggest"))
	}
	s.key = func(key tea.KeyPressMsg) bool {
		switch name := key.String(); {
		case name == "esc":
			done()
		case name == suggestKey && !c.WholeFile:
			r.suggest(c)
		case name == unsuggestKey:
			c.Suggests, c.Suggestion = false, ""
			r.replaceComments(at, at+1, c)
			r.focusOn(r.placeOf(commentRole, at))
		default:
			return r.commentKey(name)
		}
		return true
	}
	return s
}

// addWords draws what a comment says, behind a bar.
func (r review) addWords(p *page, c session.Comment) {
	p.inset(paint.Faint.Of("│ "), func(p *page) { p.say(paint.Plain(strings.TrimSpace(c.Words(r.Language)))) })
}
