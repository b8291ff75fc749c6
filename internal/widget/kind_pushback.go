package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/askform/askform/internal/view"
	"github.com/askform/askform/schema"
)

func init() {
	looks["pushback"] = pushback
}

// pushback sets the two sides next to each other, and any third way below.
// Alone in a form, each side has a button that answers at once.
func pushback(v *questionView) app.UI {
	q, p := v.Question, v.picker()
	v.tone = warn
	alone := len(v.form.Questions) == 1
	sides := view.Sides(q)
	if sides == nil {
		return v.pick(p.cards(0)...)
	}
	var cards []app.UI
	for i, side := range sides {
		o := q.Options[i]
		label := append(v.optionBadges(o), element("p").Body(v.prose(o.Label)...), v.aside(o.Description))
		if alone {
			cards = append(cards, p.card(i, label, button(side.Action, "af-while-open")).Class("af-tap"))
		} else {
			cards = append(cards, p.card(i, label))
		}
	}
	columns := element("div", "af-columns").Body(cards...)
	group := v.pick(append([]app.UI{columns}, p.cards(len(sides))...)...)
	if alone {
		group.Attr("tabindex", -1) // Focus must not start where Enter answers.
	}
	return group
}

// answersByTap reports whether the sides' buttons give every possible answer,
// so that a form of q alone needs no Submit.
func answersByTap(q *schema.Question) bool {
	return view.Sides(q) != nil && len(q.Options) == 2 && !q.AllowOther && q.Required
}
