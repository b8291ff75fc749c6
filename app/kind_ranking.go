package app

import "github.com/maxence-charriere/go-app/v10/pkg/app"

func init() {
	looks["ranking"] = ranking
}

// ranking draws fixed slots, between which the script moves the options.
//
// The order in which options happen to be listed is nobody's answer, so it
// counts only while a checkbox is ticked. A suggestion or a move ticks it.
func ranking(v *questionView) app.UI {
	q := v.Question
	var slots []app.UI
	for i, o := range q.StartingOrder() {
		entry := element("div").Attr("data-af-entry", literal(o.Value)).
			Body(element("p").Body(prose(o.Label)...), hint(o.Description), preview(o.Preview))
		slot := element("li", "af-slot")
		if i >= q.MaxItems {
			slot.Class("af-spare", "af-while-open")
		}
		slots = append(slots, slot.Body(entry, button("↑", "af-while-open"), button("↓", "af-while-open")))
	}

	keep := input("checkbox").Attr("name", literal(q.ID))
	if q.Required {
		keep.Attr("required", true)
	}
	var proposal app.UI
	if q.Suggested != nil {
		keep.Attr("checked", true)
		proposal = remark("Proposed", "This is the order that I would choose.")
	}
	return v.group(
		proposal,
		element("ol").Body(slots...),
		element("label", "af-keep", "af-while-open").Body(keep, text("Use this order"), input("hidden")),
	).Attr("data-af-ranking", q.MaxItems)
}
