package app

import (
	"encoding/json"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

func init() {
	looks["number"] = number
}

// number is a text field, because type=number drops what it cannot read: it
// would turn 7,5 into 75.
func number(v *questionView) app.UI {
	q := v.Question
	low, high := string(q.Minimum), string(q.Maximum)
	mode := "decimal"
	if q.Integer {
		mode = "numeric"
	}
	start, _ := q.Default.(json.Number)
	control := input("text", "af-field", "af-short").Attr("data-af-bounds", literal(low+","+high)).Attr("value", literal(string(start)))
	if low != "" && low[0] != '-' { // Phones' number pads have no minus sign.
		control.Attr("inputmode", mode)
	}
	return v.field(asField(v, control))
}
