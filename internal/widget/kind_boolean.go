package widget

import "github.com/maxence-charriere/go-app/v10/pkg/app"

func init() {
	looks["boolean"] = func(v *questionView) app.UI {
		return v.pick(chips(v.picker().cards(0)...))
	}
}
