package widget

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

func init() {
	looks["rows"] = rows
}

// rows draws one blank row. The script copies it for each row that the form opens with,
// and for each that the person adds, and gives the parts their ids.
func rows(v *questionView) app.UI {
	q := v.Question
	cells := make([]app.UI, len(q.Columns))
	for i, column := range q.Columns {
		cells[i] = v.cell(column)
	}
	row := element("div", "af-entry").Attr("role", "group").Body(
		element("div", "af-cells").Body(cells...),
		element("small", "af-gone").Attr("hidden", true),
		element("button", "af-while-open"),
	)

	opening := make([]any, len(v.start.List))
	for i, held := range v.start.List {
		values := make([]any, len(q.Columns))
		for j, column := range q.Columns {
			cell := held.Rows[column.ID]
			values[j] = cell.Text + strings.Join(cell.Picked, "")
		}
		opening[i] = values
	}
	sentences := []any{v.Say("rows.row"), v.Say("rows.remove"), v.Say("rows.removed"), v.Say("rows.undo")}
	add := button(v.Say("rows.add"), "af-add", "af-while-open")
	forScript := data([]any{sentences, opening, v.Say("rows.misfit")})
	return v.withCalendar(v.group(v.problem(), row, add)).Attr("data-af-rows", forScript)
}

// cell has a field with no name, since the list's control sees to its record itself.
func (v *questionView) cell(column *schema.Question) app.UI {
	label := column.Text
	if column.Unit != "" {
		label += " (" + column.Unit + ")"
	}
	if !column.Required {
		label = v.Say("question.optional", "question", label)
	}
	cell := element("div", "af-cell", "af-written")
	echo := element("bdi").Attr("aria-hidden", literal("false"))
	parts := []app.UI{element("label").Body(v.prose(label)...)}

	switch column.Kind {
	case "text_input":
		cell.Class("af-text-cell")
		parts = append(parts, textBox(column), echo)
	case "number":
		cell.Class("af-number-cell")
		if v.Decimals != words.Point {
			cell.Attr("data-af-comma", int(v.Decimals))
		}
		parts = append(parts, numberBox(column), echo)
	case "date":
		cell.Class("af-date-cell", "af-date")
		parts = append(parts, v.withPicker(column, input("text", "af-field"), echo))
	default:
		parts = append(parts, dropDown(column), echo)
	}
	help := strings.TrimSpace(column.HelpText + "\n" + column.Limits())
	return cell.Body(append(parts, element("p", "af-slot"), v.detail(help, "af-about", "af-while-open"))...)
}

// dropDown starts on an option that is no answer.
func dropDown(q *schema.Question) app.UI {
	options := []app.UI{element("option")}
	for _, o := range q.Options {
		option, label := element("option").Attr("value", literal(o.Value)), o.Label
		if o.Description != "" {
			option.Attr("title", literal(o.Label)) // A pasted cell is matched by it.
			label += " — " + o.Description
		}
		options = append(options, option.Body(text(label)))
	}
	return element("select", "af-field").Body(options...)
}
