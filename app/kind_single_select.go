package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

func init() {
	looks["single_select"] = (*questionView).list
}

// list draws a select as cards, or as the plain list that list_style asks for.
func (v *questionView) list() app.UI {
	group := v.pick(v.picker().cards(0)...)
	if style := v.Question.Style; style != "" {
		group.Class("af-plain", "af-"+style)
	}
	return group
}
