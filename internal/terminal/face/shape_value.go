package face

import (
	"strings"

	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/internal/terminal/paint"
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeValue] = shape{draw: question.value, rowKey: fieldKey, placesHints: true}
}

func fieldKey(q *schema.Question, row int) string {
	if row < len(q.Fields) {
		return q.Fields[row].ID
	}
	return ""
}

// value draws a row for each field, or else one for JSON. An app's own control leaves JSON for a flat schema too.
func (v question) value(p *page) {
	whole := group{v.index, len(v.q.Fields)}
	if text := v.entry(whole).Text; v.q.Fields == nil || text != "" || v.focus.group == whole {
		p.say(paint.Faint.Of(v.Say("plain.json") + " " + schema.FormatJSON(v.q.Schema)))
		v.addField(p, &stop{place: place{whole, "field", 0}}, v.textOf(whole, onRequest))
		for i := range v.q.Fields {
			if hint := v.hint(i); hint != "" {
				p.say(paint.Faint.Prose(v.q.Fields[i].Text))
				v.addHint(p, whole, i)
			}
		}
	} else {
		for i := range v.q.Fields {
			p.inset("  ", func(p *page) { v.addProperty(p, i) })
		}
	}
	v.addHint(p, whole, whole.row)
}

func (v question) textOf(g group, lines lineBreaks) field {
	return field{text: v.entry(g).Text, lines: lines, set: func(text string) {
		v.edit(g, func(e *session.Entry) { e.Text = text })
	}}
}

func (v question) addProperty(p *page, row int) {
	property, g, top, first := v.q.Fields[row], group{v.index, row}, len(p.lines), len(p.stops)
	wording := property.Text
	if !property.Required {
		wording = v.Say("question.optional", "question", wording)
	}
	p.say(paint.Prose(wording))
	p.say(paint.Faint.Prose(strings.TrimSpace(property.HelpText + "\n" + property.Limits())))
	var onward func()
	s := &stop{place: place{g, "field", 0}}
	if row+1 < len(v.q.Fields) {
		onward = func() { v.tab(1) }
		s.enter, s.keys = onward, func() []string { return []string{v.Say("terminal.key.go_on")} }
	}
	if property.Options == nil {
		v.addField(p, s, v.textOf(g, oneLine))
	} else {
		k := question{v.Face, property, v.index}.picker(g)
		k.picked = onward
		k.addChips(p)
	}
	p.stops[first].wanting = v.hint(row) != ""
	for _, s := range p.stops[first:] {
		s.lead = s.top - top
	}
	v.addHint(p, g, row)
}
