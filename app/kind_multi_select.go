package app

import "github.com/maxence-charriere/go-app/v10/pkg/app"

func init() {
	looks["multi_select"] = func(v *questionView) app.UI {
		q := v.Question
		rule := between(limit(q.MinItems), limit(q.MaxItems), "Choose {low} to {high}.", "Choose at least {low}.", "Choose up to {high}.")
		if q.MinItems > 0 && q.MinItems == q.MaxItems {
			rule = "Choose " + limit(q.MinItems) + "."
		}
		group := v.list(frame{rule: rule}).Class("af-list")
		if q.Required {
			group.Class("af-needs-one")
		}
		return group
	}
}
