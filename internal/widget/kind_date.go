package widget

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/schema"
)

func init() {
	looks["date"] = date
}

// date is a text field, because type=date takes keys in the order of the browser's
// language: there 15.03.2027 may become the third of December. That type serves only as the picker.
func date(v *questionView) app.UI {
	box := input("text", "af-field", "af-short").Attr("value", literal(v.start.Text))
	field := v.field("af-date", v.withPicker(v.Question, asField(v, box)))
	if v.Question.Limits() != "" {
		field.Class("af-range")
	}
	return v.withCalendar(field)
}

// withCalendar gives the first question with a date the rules that all dates share.
func (v *questionView) withCalendar(question app.HTMLElem) app.HTMLElem {
	isDate := func(q *schema.Question) bool { return q.Kind == "date" }
	hasDate := func(q *schema.Question) bool { return isDate(q) || slices.ContainsFunc(q.Columns, isDate) }
	if slices.IndexFunc(v.form.Questions, hasDate) == v.index {
		question.Attr("data-af-calendar", data(session.Calendar(v.Language)))
	}
	return question
}

// withPicker sets a date's box beside its picker, and the day in words.
func (p proseWriter) withPicker(q *schema.Question, box ...app.UI) app.HTMLElem {
	picker := input("date").Attr("aria-label", literal(p.Say("widget.calendar")))
	if q.Earliest != "" {
		picker.Attr("min", q.Earliest)
	}
	if q.Latest != "" {
		picker.Attr("max", q.Latest)
	}
	return element("div", "af-row").Body(append(box,
		element("span", "af-picker", "af-while-open").Body(picker),
		element("small", "af-day").Attr("aria-live", "polite"),
	)...)
}
