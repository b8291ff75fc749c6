package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/askform/askform/internal/words"
)

func init() {
	looks["number"] = number
}

// number is a text field, because type=number drops what it cannot read: it
// would turn 7,5 into 75.
func number(v *questionView) app.UI {
	q := v.Question
	mode := "decimal"
	if q.Integer {
		mode = "numeric"
	}
	control := input("text", "af-field", "af-short").Attr("value", literal(v.start.Text))
	if q.Minimum != "" && q.Minimum[0] != '-' { // Phones' number pads have no minus sign.
		control.Attr("inputmode", mode)
	}
	field := v.field("af-number", asField(v, control))
	if v.Decimals != words.Point {
		field.Attr("data-af-comma", int(v.Decimals))
	}
	return field
}
