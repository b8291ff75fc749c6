package face

import (
	"cmp"
	"slices"

	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/internal/terminal/paint"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// Answers is the record of a result: each question that showed, with its answer, and the note.
func Answers(form *schema.Form, result validator.Result, width int) []paint.Text {
	p, lang := &page{width: width}, words.In(form.Lang)
	for _, q := range form.Questions {
		if q.TakesAnswer() && !slices.Contains(result.Hidden, q.ID) {
			answer := session.Holding(q, slices.Concat(result.Responses, result.Accepted).Get(q.ID))
			p.addRecord(q.Text, cmp.Or(session.Summary(q, answer), lang.Say("record.no_answer")))
		}
	}
	p.addRecord(lang.Say("widget.note"), result.Note)
	return p.lines
}

// Unsent is the record of what the person entered in a form that was not sent, without what the agent had filled in.
func Unsent(form *schema.Form, draft session.Draft, width int) []paint.Text {
	p, lang := &page{width: width}, words.In(form.Lang)
	for _, q := range form.Questions {
		if entered := session.Entered(q, draft.Entry(q)); entered != session.Entered(q, session.Start(q)) {
			p.addRecord(q.Text, entered)
		}
	}
	p.addRecord(lang.Say("widget.note"), draft.Note)
	if len(p.lines) == 0 {
		return nil
	}
	return append([]paint.Text{paint.Warn.Of(lang.Say("record.not_sent") + ":")}, p.lines...)
}

func (p *page) addRecord(wording, answer string) {
	if answer != "" {
		p.inset("  ", func(p *page) {
			p.say(paint.Faint.Prose(wording))
			p.inset("  ", func(p *page) { p.say(paint.Plain(answer)) })
		})
	}
}
