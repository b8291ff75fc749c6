package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

func init() {
	looks["single_select"] = (*questionView).list
}

// list draws a select as cards, or as the plain list that list_style asks for.
func (v *questionView) list() app.UI {
	p := v.picker()
	group := v.pick(p.cards(0)...)
	if v.Question.Style != "" {
		group.Class("af-plain")
	}
	if v.Question.Style == "ordered" && !p.byLabel { // Or each number would stand twice.
		group.Class("af-ordered")
	}
	return group
}
