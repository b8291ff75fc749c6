package face

import (
	"strconv"

	"github.com/askform/askform/internal/terminal/paint"
)

// The groups after the last question.
const (
	noteRow = iota
	backRow
	submitRow
	declineRow
	addNoteRow
)

func (f *Face) ending(row int) place {
	return place{group: group{len(f.questions), row}}
}

func (f *Face) notePlace() place {
	return f.ending(noteRow)
}

// pointer is the margin of a stop.
func (f *Face) pointer(at place) paint.Text {
	if at == f.focus {
		return paint.Chosen.Of("> ")
	}
	return "  "
}

func (f *Face) draw() *page {
	p, form, shown := &page{width: f.width}, f.form.Definition(), f.shown()
	if f.Lead != nil && f.leads[f.width] == nil {
		f.leads[f.width] = f.Lead(f.width)
	}
	title := paint.Bold.Prose(form.Title)
	if form.Agent != "" {
		title += paint.Faint.Badge(f.Say("form.asked_by", "agent", form.Agent))
	}
	p.lines = append(p.lines, f.leads[f.width]...)
	p.gap()
	p.say(title)
	p.say(paint.Prose(f.Message))
	p.say(paint.Faint.Prose(form.Description))
	if form.Content.Text != "" && (!f.stepped() || f.step() == 0) {
		p.gap()
		f.addContent(p, form.Content)
	}
	if f.stepped() {
		p.say(paint.Faint.Of(f.Say("widget.step", "place", strconv.Itoa(f.step()+1), "n", strconv.Itoa(len(shown)))))
		shown = shown[f.step() : f.step()+1]
	}
	for _, i := range shown {
		p.gap()
		question{f, f.questions[i], i}.draw(p)
	}
	p.gap()
	f.drawEnding(p)
	return p
}

// drawEnding draws the note above the buttons, so that Tab goes from it to Submit.
func (f *Face) drawEnding(p *page) {
	hasNote := f.draft.Note != "" || f.focus == f.notePlace()
	if hasNote {
		p.say(paint.Bold.Of(f.Say("widget.note")))
		setNote := func(text string) { f.draft.Note, f.changed = text, true }
		f.addField(p, &stop{place: f.notePlace()}, field{text: f.draft.Note, lines: onEnter, set: setNote})
		p.gap()
	}
	var buttons []chip
	onward := f.Say("widget.submit")
	if shown, step := f.shown(), f.step(); f.stepped() {
		if step+1 < len(shown) {
			onward = f.Say("widget.next")
		}
		buttons = append(buttons, f.button(f.ending(submitRow), onward, f.proceed))
		if step > 0 {
			buttons = append(buttons, f.button(f.ending(backRow), f.Say("widget.back"), func() { f.goTo(shown[step-1]) }))
		}
	} else {
		buttons = append(buttons, f.button(f.ending(submitRow), onward, f.submit))
	}
	if !f.Approval {
		buttons = append(buttons, f.button(f.ending(declineRow), f.Say("widget.decline"), f.decline))
	}
	if !hasNote {
		openNote := func() { f.focusOn(f.notePlace()) }
		buttons = append(buttons, f.button(f.ending(addNoteRow), f.Say("widget.note.add"), openNote))
	}
	p.chips(buttons)
}

// button takes Enter alone: a sentence that is typed on it may begin with a space.
func (f *Face) button(at place, label string, press func()) chip {
	s := &stop{place: at, enter: press}
	s.keys = func() []string { return []string{f.Say("terminal.key.press"), f.Say("terminal.key.tab")} }
	style := paint.Normal
	if at == f.focus {
		style = paint.Chosen
	}
	return chip{s, f.pointer(at) + style.Of("[ "+label+" ]")}
}
