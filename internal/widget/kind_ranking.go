package widget

import "github.com/maxence-charriere/go-app/v10/pkg/app"

func init() {
	looks["ranking"] = ranking
}

// ranking draws fixed places, between which the script moves the options, and the
// checkbox that keeps their order.
func ranking(v *questionView) app.UI {
	q := v.Question
	var places []app.UI
	for i, o := range q.StartingOrder() {
		option := element("div").Attr("data-af-ranked", literal(o.Value)).
			Body(append([]app.UI{element("p").Body(v.prose(o.Label)...), v.aside(o.Description)}, v.exhibits(o)...)...)
		place := element("li", "af-box")
		if i >= q.MaxItems {
			place.Class("af-spare", "af-while-open")
		}
		places = append(places, place.Body(option, button("↑", "af-while-open"), button("↓", "af-while-open")))
	}

	keep := input("checkbox").Attr("name", literal(q.ID))
	var proposed, changed app.UI
	if v.start.Kept {
		keep.Attr("checked", true)
		proposed = v.remark(badge(v.Say("badge.proposed"), warn), v.Say("ranking.proposed"))
		// It takes the other's place, so that the first move does not shift the buttons.
		changed = v.remark(badge(v.Say("badge.changed")), v.Say("ranking.changed")).Attr("hidden", true)
	}
	return v.group(
		proposed, changed,
		element("ol", "af-list").Body(places...),
		element("label", "af-keep", "af-tick", "af-while-open").Body(keep, text(v.Say("ranking.keep"))),
		v.problem(),
	).Attr("data-af-order", data([]any{v.Say("ranking.up"), v.Say("ranking.down")}))
}
