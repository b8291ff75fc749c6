package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

func init() {
	looks["number"] = number
}

// number is a text field, because type=number drops what it cannot read: it
// would turn 7,5 into 75.
func number(v *questionView) app.UI {
	q := v.Question
	var control app.UI = asField(v, numberBox(q).Attr("value", literal(v.start.Text)))
	if q.Unit != "" {
		unit := element("span", "af-unit").Attr("id", v.id("u")).Body(text(q.Unit))
		control = element("div", "af-row").Body(control, unit)
	}
	field := v.field("af-number", control)
	if v.Decimals != words.Point {
		field.Attr("data-af-comma", int(v.Decimals))
	}
	if q.Unit != "" || q.Step != "" {
		field.Class("af-measure")
	}
	return field
}

func numberBox(q *schema.Question) app.HTMLElemSelfClosing {
	mode := "decimal"
	if q.Integer {
		mode = "numeric"
	}
	box := input("text", "af-field", "af-short")
	if q.Minimum != "" && q.Minimum[0] != '-' { // Phones' number pads have no minus sign.
		box.Attr("inputmode", mode)
	}
	return box
}
