package face

import (
	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/internal/terminal/paint"
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeRulings] = shape{draw: question.rulings, rowKey: itemKey, placesHints: true}
}

func itemKey(q *schema.Question, row int) string {
	if row < len(q.Items) {
		return q.Items[row].Key
	}
	return ""
}

// With more items than this, the rest can be ruled on at once.
const easilyRuled = 3

func (v question) rulings(p *page) {
	q, k := v.q, v.picker(v.group())
	suggested := map[string]any{}
	proposed, _ := q.Suggested.(schema.Object)
	for _, m := range proposed {
		suggested[m.Key] = m.Value
	}
	rows := v.draft.Entry(q).Rows
	var open []int
	for i, item := range q.Items {
		k.at, k.held, k.suggested, k.picked = group{v.index, i}, rows[item.Key], suggested[item.Key], nil
		if i+1 < len(q.Items) {
			k.picked = func() { v.tab(1) }
		}
		unruled := len(k.held.Picked) == 0 && !k.held.Own
		if unruled || v.rest[place{group: k.at}] {
			open = append(open, i)
		}
		top, first := len(p.lines), len(p.stops)
		label := paint.Prose(item.Label) + paint.Tag(v.Language, item.Tag)
		p.lines = append(p.lines, paint.Hang("• ", label.Wrap(p.width-2))...)
		p.inset("  ", func(p *page) {
			p.say(paint.Faint.Prose(item.Detail))
			if item.Source != "" {
				p.say(paint.Faint.Prose(v.Say("item.source", "source", item.Source)))
			}
			v.addContent(p, item.Content)
		})
		k.addChips(p)
		p.stops[first].wanting = unruled && v.hint(i) != ""
		for _, s := range p.stops[first:] {
			s.lead = s.top - top
		}
		v.addHint(p, k.at, i)
	}
	if len(q.Items) > easilyRuled && len(open) > 0 {
		v.addRest(p, open)
	}
}

// addRest has a button for each ruling that needs no words. Another of them changes the
// same rows, so that a slip is as quick to mend; a ruling given by hand always stays.
func (v question) addRest(p *page, rows []int) {
	var buttons []chip
	for i, o := range v.q.Options {
		if v.q.AllowEdit && o.Value == schema.EditKey {
			continue
		}
		buttons = append(buttons, v.button(place{group{v.index, len(v.q.Items)}, "rest", i}, o.Label, func() {
			v.editAll(v.index, rows, func(e *session.Entry) { e.Picked = []string{o.Value} })
			for _, row := range rows {
				v.rest[place{group: group{v.index, row}}] = true
			}
		}))
	}
	p.say(paint.Faint.Of(v.Say("ruling.rest")))
	p.chips(buttons)
}
