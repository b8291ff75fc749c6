package widget

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/schema"
)

func init() {
	looks["request"] = request
}

// request draws what stands in for the app's own control: the fields of a flat schema,
// and a box for JSON, which beside fields shows only if it holds some.
func request(v *questionView) app.UI {
	q := v.Question
	var parts []app.UI
	for i := range q.Fields {
		parts = append(parts, v.property(i))
	}
	box := element("textarea", "af-field").Attr("name", literal(q.ID)).Attr("dir", "ltr").
		Attr("spellcheck", literal("false")).Attr("aria-describedby", v.id("e")).Body(text(v.start.Text))
	isUnused := q.Fields != nil && v.start.Text == ""
	parts = append(parts,
		element("label", "af-json").Attr("hidden", isUnused).Body(v.aside(v.Say("value.json")), box),
		v.problem(),
	)
	if q.Fields == nil {
		parts = append(parts, element("details", "af-preview", "af-while-open").Body(
			element("summary").Body(text(v.Say("value.schema"))),
			v.panel("pre", text(schema.FormatJSON(q.Schema))).Attr("tabindex", 0).Attr("dir", "ltr"),
		))
	}
	return v.group(parts...).Class("af-value").Attr("data-af-control", data([]any{q.Control, q.Params, q.Schema}))
}

func (v *questionView) property(index int) app.UI {
	field, part := v.Question.Fields[index], "r"+strconv.Itoa(index)
	name, start, wording := v.Question.ID+"."+strconv.Itoa(index), v.start.Rows[field.ID], field.Text
	if !field.Required {
		wording = v.Say("question.optional", "question", wording)
	}
	about := strings.TrimSpace(field.HelpText + "\n" + field.Limits())
	help := element("small", "af-while-open").Attr("id", v.id(part+"h")).Body(v.prose(about)...)
	slot, describedBy := v.slot(part+"e"), v.id(part+"h")+" "+v.id(part+"e")
	if field.Options == nil {
		control := input("text", "af-field").Attr("id", v.id(part+"c")).Attr("name", literal(name)).
			Attr("value", literal(start.Text)).Attr("aria-describedby", describedBy)
		prompt := element("label", "af-prompt").Attr("for", v.id(part+"c")).Body(v.prose(wording)...)
		return element("div", "af-property", "af-written").Body(prompt, help, control, slot)
	}
	inner := *v
	inner.Question = field
	p := picker{questionView: &inner, name: name, entry: start}
	p.shortcuts, p.byLabel = session.Shortcuts(field)
	row := element("fieldset", "af-property", p.numbering()).Attr("aria-describedby", describedBy)
	parts := []app.UI{element("legend", "af-prompt").Body(v.prose(wording)...), help, slot, chips(p.cards(0)...)}
	if field.PicksSeveral() {
		return row.Class("af-tick").Body(parts...)
	}
	return row.Body(append(parts, inner.clearButton())...)
}
