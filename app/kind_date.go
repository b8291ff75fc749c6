package app

import "github.com/maxence-charriere/go-app/v10/pkg/app"

func init() {
	looks["date"] = func(v *questionView) app.UI {
		start, _ := v.Question.Default.(string)
		// Without max, browsers take years of six digits.
		control := input("date", "af-field", "af-short", "af-date").Attr("max", "9999-12-31").Attr("value", literal(start))
		return v.field(asField(v, control))
	}
}
