package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

func init() {
	looks["date"] = func(v *questionView) app.UI {
		// Without max, browsers take years of six digits.
		control := input("date", "af-field", "af-short").Attr("max", "9999-12-31").Attr("value", literal(v.start.Text))
		return v.field("af-date", asField(v, control))
	}
}
