package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/askform/askform/schema"
)

// rulings draws a row of options for each item, under the flat key id.item.
// A default starts out chosen, and failing that a suggestion, marked as such.
func (v *questionView) rulings() app.UI {
	q := v.Question
	suggested, start := byKey(q.Suggested), byKey(q.Suggested)
	if q.Default != nil {
		start = byKey(q.Default)
	}
	var rows []app.UI
	for _, item := range q.Items {
		p := picker{q: q, key: q.ID + "." + item.Key, picked: start[item.Key]}
		rows = append(rows, p.row(item, suggested[item.Key]))
	}
	return v.group(rows...).Attr("data-af-rulings", literal(q.ID))
}

func (p picker) row(item schema.Item, suggested any) app.UI {
	var cards []app.UI
	var wording app.UI
	for i, o := range p.q.Options {
		switch {
		case p.q.AllowEdit && o.Value == schema.EditKey:
			cards = append(cards, cardOf(i, p.toggle(i, false).Class("af-own"), prose(o.Label), nil))
			wording = element("label", "af-wording").Body(hint("New wording"), input("text", "af-field").Attr("data-af-own-words", schema.EditKey))
		case suggested == o.Value:
			cards = append(cards, p.card(i, optionLabel(o, badge("Suggested", accent, "af-while-open"))).Class("af-recommended"))
		default:
			cards = append(cards, p.card(i, optionLabel(o)))
		}
	}
	var source app.UI
	if item.Source != "" {
		source = hint("Source: " + item.Source)
	}
	return p.numbered(element("fieldset", "af-item")).Body(
		element("legend").Body(labelled(item.Label, tagBadge(item.Tag))...),
		hint(item.Detail), source, chips(cards...), wording, clearButton(p.q),
	)
}

func byKey(rulings any) map[string]any {
	object, _ := rulings.(schema.Object)
	values := make(map[string]any, len(object))
	for _, m := range object {
		values[m.Key] = m.Value
	}
	return values
}
