package elicit

import (
	"strings"

	"github.com/askform/askform/internal/surface/plain"
	"github.com/askform/askform/internal/surface/text"
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeValue] = shape{
		write: (*writer).value,
		read:  (*reader).value,
		parts: func(q *schema.Question) int { return len(q.Fields) },
	}
}

// value asks for each field of a flat schema, and otherwise for JSON.
func (w *writer) value(q *schema.Question, whole field) {
	if q.Fields == nil {
		whole.about = append(whole.about, w.Say("plain.json"), plain.Clean(schema.FormatJSON(q.Schema)))
		if whole.start != nil {
			whole.start = schema.FormatJSON(whole.start)
		}
		w.add(whole)
		return
	}
	for i, part := range q.Fields {
		f := field{
			name: partName(w.whole, q, i+1), kind: "string", title: whole.title + " — " + plain.Line(part.Text),
			about: plain.Guidance(part, w.whole), required: whole.required && part.Required && q.Default == nil,
		}
		if i == 0 {
			f.about = append(f.about, whole.about...)
		}
		if part.PicksSeveral() && (w.Early || w.Basic) { // Its picks are typed.
			f.about = append(f.about, w.Say("text.options")+" "+strings.Join(labelsOf(part), ", "))
			w.add(f)
		} else {
			shapes[part.Shape].write(w, part, f)
		}
	}
}

func (r *reader) value(q *schema.Question, values map[string]any) any {
	for i, part := range q.Fields {
		answer := fromConstants(part, values[strings.TrimPrefix(partName(r.whole, q, i+1), name(r.whole, q))])
		answer = valuesByTitle(part).apply(answer)
		if typed, ok := answer.(string); ok && part.PicksSeveral() {
			answer = text.Answer(part, typed)
		}
		if isChosen(answer) || answer == false {
			r.give(q.ID+"."+part.ID, answer)
		}
	}
	return asTyped(r, q, values)
}
