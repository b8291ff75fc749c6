package widget

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/askform/askform/schema"
)

// With more items than this, the rest can be ruled on at once.
const easilyRuled = 3

// rulings draws a row of options for each item.
func (v *questionView) rulings() app.UI {
	v.slotsByItem = true
	q, p := v.Question, v.picker()
	proposed, _ := q.Suggested.(schema.Object)
	suggested := make(map[string]any, len(proposed))
	for _, m := range proposed {
		suggested[m.Key] = m.Value
	}
	var rows []app.UI
	for i, item := range q.Items {
		p.name, p.entry = q.ID+"."+strconv.Itoa(i), v.start.Rows[item.Key]
		rows = append(rows, p.row(i, suggested[item.Key]))
	}
	return v.group(append(rows, v.rest())...).Class("af-rulings")
}

func (p picker) row(index int, suggested any) app.UI {
	var cards []app.UI
	var wording app.UI
	for i, o := range p.Question.Options {
		switch {
		case p.isEdit(o):
			cards = append(cards, p.cardOf(i, p.ownToggle(i), p.prose(o.Label), nil))
			wording = element("label", "af-wording").Body(p.aside(p.Say("ruling.wording")), p.ownWords("af-field"))
		case suggested == o.Value:
			tag := badge(p.Say("badge.suggested"), accent, "af-while-open")
			cards = append(cards, p.card(i, p.optionLabel(o, tag)).Class("af-recommended"))
		default:
			cards = append(cards, p.card(i, p.optionLabel(o)))
		}
	}
	item, slot := p.Question.Items[index], "r"+strconv.Itoa(index)+"e"
	var source app.UI
	if item.Source != "" {
		source = p.aside(p.Say("item.source", "source", item.Source))
	}
	return element("fieldset", "af-item", p.numbering()).Attr("aria-describedby", p.id(slot)).Body(
		element("legend").Body(p.labelled(item.Label, p.tagBadge(item.Tag))...),
		p.aside(item.Detail), source, p.drawContent(item.Content, "af-while-open"),
		p.slot(slot), chips(cards...), wording, p.clearButton(),
	)
}

func (v *questionView) isEdit(o schema.Option) bool {
	return v.Question.AllowEdit && o.Value == schema.EditKey
}

// rest has a button for each ruling that needs no words, or is nil.
func (v *questionView) rest() app.UI {
	if len(v.Question.Items) <= easilyRuled {
		return nil
	}
	parts := []app.UI{element("small").Attr("id", v.id("a")).Body(text(v.Say("ruling.rest")))}
	for _, o := range v.Question.Options {
		if !v.isEdit(o) {
			parts = append(parts, element("button").Attr("value", literal(o.Value)).Body(v.prose(o.Label)...))
		}
	}
	return element("div", "af-row", "af-rest", "af-while-open").
		Attr("role", "group").Attr("aria-labelledby", v.id("a")).Body(parts...)
}
