package widget

import "github.com/maxence-charriere/go-app/v10/pkg/app"

func init() {
	looks["decision"] = decision
}

func decision(v *questionView) app.UI {
	return v.pick(v.picker().cards(0)...)
}
