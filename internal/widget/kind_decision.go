package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/askform/askform/internal/view"
)

func init() {
	looks["decision"] = decision
}

func decision(v *questionView) app.UI {
	group := v.pick(v.picker().cards(0)...)
	if view.AsksWayPast(v.Question, v.form) && !v.form.Steps {
		group.Class("af-way-past")
	}
	return group
}
