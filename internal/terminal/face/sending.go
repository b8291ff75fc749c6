package face

import (
	"slices"

	"github.com/askform/askform/internal/session"
)

// proceed is Enter within a question. It submits, unless a later question needs the person first.
func (f *Face) proceed() {
	at := f.focus.question
	if f.stepped() {
		at = f.shown()[f.step()]
	}
	if at < len(f.questions) && !f.passes(at) {
		return
	}
	if next, ok := f.after(at); ok {
		f.goTo(next)
	} else {
		f.submit()
	}
}

// after returns the question that follows one, if it or any later one still needs the person.
func (f *Face) after(question int) (next int, ok bool) {
	later := slices.DeleteFunc(f.shown(), func(i int) bool { return i <= question })
	needsPerson := func(i int) bool { return f.stepped() || !f.seen[i] || f.verdict.Standings[i].Hints != nil }
	if slices.ContainsFunc(later, needsPerson) {
		return later[0], true
	}
	return 0, false
}

// enterKey says what proceed would do.
func (f *Face) enterKey() string {
	if _, ok := f.after(f.focus.question); ok {
		return f.Say("terminal.key.go_on")
	}
	return f.Say("terminal.key.submit")
}

// submit sends nothing for a question that has never been on the screen, not even its default.
func (f *Face) submit() {
	for _, i := range f.shown() {
		f.tried[i] = f.tried[i] || f.seen[i]
	}
	for _, i := range f.shown() {
		if !f.seen[i] {
			f.goTo(i)
			f.notice = f.Say("terminal.unseen")
			return
		}
		if !f.passes(i) {
			return
		}
	}
	if !f.saveSecrets() {
		return
	}
	if f.verdict.Postback == "" {
		f.notice = f.Say("hint.too_large")
		return
	}
	f.draft.State, f.draft.Reply = "answered", f.verdict.Postback
}

func (f *Face) decline() {
	f.draft.Draft, f.draft.Reply = session.Declining(f.form, f.draft.Draft)
	f.draft.State = "declined"
}

// passes shows a question's hints from now on, and takes the focus to the first.
func (f *Face) passes(question int) bool {
	f.takeTypedPath(question)
	f.tried[question] = true
	if f.verdict.Standings[question].Hints == nil {
		return true
	}
	if f.focus.question != question {
		f.goTo(question)
	}
	f.layout()
	if s := f.page.first(func(s *stop) bool { return s.question == question && s.wanting }); s != nil {
		f.focusOn(s.place)
	}
	return false
}

func (f *Face) goTo(question int) {
	f.leave()
	if f.stepped() {
		f.draft.Step, f.changed, f.offset = f.questions[question].ID, true, 0
		f.focus = place{group: group{question: question}}
		f.layout()
	}
	f.focusOn(f.page.landing(group{question, wholeRow}).place)
	f.revealQuestion()
}
