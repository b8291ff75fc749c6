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
	picker := input("date").Attr("aria-label", literal(v.Say("widget.calendar")))
	field := v.field("af-date", element("div", "af-row").Body(
		asField(v, box),
		element("span", "af-picker", "af-while-open").Body(picker),
		element("small", "af-day").Attr("aria-live", "polite"),
	))
	isDate := func(q *schema.Question) bool { return q.Kind == v.Question.Kind }
	if slices.IndexFunc(v.form.Questions, isDate) == v.index {
		field.Attr("data-af-calendar", data(session.Calendar(v.Language)))
	}
	return field
}
