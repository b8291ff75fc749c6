package app

import "github.com/maxence-charriere/go-app/v10/pkg/app"

func init() {
	looks["multi_select"] = func(v *questionView) app.UI {
		group := v.list().Class("af-list")
		if v.Question.Required {
			group.Class("af-needs-one")
		}
		return group
	}
}
