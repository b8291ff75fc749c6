// Package widget draws a form with go-app. The same components are pre-rendered
// to HTML on a server and run live in the browser.
//
// A form is drawn once. From then on its native controls hold what the person
// enters, and the script shows each verdict in the slots that are drawn for it.
// Classes and data attributes that begin with "af-" are the marks by which the
// stylesheet and the script know the parts.
package widget

import (
	"maps"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/askform/askform/internal/content"
	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// View returns the component that draws a form as it opens.
func View(form *validator.Form) app.Composer {
	opening := session.JudgeAnswers(form, nil, "")
	return &formView{Form: form.Definition(), Standings: opening.Standings}
}

// formView is the root component. go-app renders it again only when an exported
// field has changed.
type formView struct {
	app.Compo
	Form      *schema.Form
	Standings []session.Standing
}

func (v *formView) Render() app.UI {
	form, p := v.Form, proseWriterFor(v.Form)
	card := element("div", "af-card", "af-box")
	if p.rightToLeft {
		card.Class("af-rtl").Attr("dir", "rtl")
	} else {
		card.Attr("dir", "ltr")
	}
	if p.Tag != "" {
		card.Attr("lang", literal(p.Tag))
	}
	if !p.IsEnglish() {
		card.Attr("data-af-words", data(p.scriptWords()))
	}
	parts := []app.UI{v.header(p), p.aside(form.Description), p.lead(form.Content, "af-while-open")}
	exact, diffRoom := true, content.MaxLines
	for i, q := range form.Questions {
		question := &questionView{
			proseWriter: p, Question: q, hidden: v.Standings[i].Hidden,
			form: form, diffRoom: &diffRoom, index: i, start: session.Start(q), rules: session.Rules(q),
		}
		parts = append(parts, looks[q.Kind](question))
		exact = exact && session.Exact(question.rules)
	}
	isPrefilled := func(q *schema.Question) bool { return q.Default != nil || q.Suggested != nil }
	if slices.ContainsFunc(form.Questions, isPrefilled) {
		card.Class("af-prefilled")
	}
	parts = append(parts, v.actions(p))
	if !exact {
		parts = append(parts, p.unchecked())
	}
	return card.
		Attr("data-af-envelope", data(schema.Reply{Title: form.Title, FormID: form.ID}.Envelope())).
		Body(append(parts, p.receipt())...)
}

// scriptWords are those of the element's script, which has only English built in. An inline
// fragment has no use for them, and drops them.
func (p proseWriter) scriptWords() (sentences schema.Object) {
	byKey := p.Under("script.")
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		sentences = append(sentences, schema.Member{Key: key, Value: byKey[key]})
	}
	return sentences
}

func (v *formView) stepped() bool {
	return v.Form.Steps && len(v.Form.Questions) > 1
}

func (v *formView) header(p proseWriter) app.UI {
	parts := []app.UI{element("h2").Body(p.prose(v.Form.Title)...)}
	if v.Form.Agent != "" {
		parts = append(parts, badge(p.Say("form.asked_by", "agent", v.Form.Agent)))
	}
	if v.stepped() {
		parts = append(parts, element("small", "af-while-open").Attr("aria-live", "polite").
			Attr("data-af-steps", data([]any{p.Say("widget.step"), p.Say("widget.next")})))
	}
	return element("div", "af-row").Body(append(parts, p.status())...)
}

func (v *formView) actions(p proseWriter) app.UI {
	var back app.UI
	submit := button(p.Say("widget.submit"), "af-submit", "af-while-open")
	if v.stepped() {
		back = button(p.Say("widget.back"), "af-back", "af-repeats", "af-while-open")
		submit.Class("af-repeats")
	}
	if q := v.Form.Questions[0]; len(v.Form.Questions) == 1 && answersByTap(q) {
		submit.Attr("hidden", true)
	}
	return element("div", "af-row").Body(
		back,
		submit,
		button(p.Say("widget.decline"), "af-decline", "af-while-open"),
		element("details", "af-note").Body(
			element("summary").Body(text(p.Say("widget.note.add"))),
			element("textarea", "af-field").Attr("aria-label", literal(p.Say("widget.note"))),
		),
	)
}
