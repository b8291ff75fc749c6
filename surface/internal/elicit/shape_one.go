package elicit

import (
	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface/internal/plain"
)

func init() {
	shapes[schema.ShapeOne] = shape{
		write: func(w *writer, q *schema.Question, f field) { w.add(w.pickField(q, f, q.Options)) },
		read:  (*reader).pick,
	}
}

// pickField asks a boolean question in words too: an untouched tick box would
// come back as No.
func (w *writer) pickField(q *schema.Question, f field, options []schema.Option) field {
	if q.AllowOther {
		// Own words stand in for a pick, and a filled-in pick cannot be emptied.
		f.start, f.required = nil, false
	}
	f.about = append(f.about, w.optionNotes(options)...)
	if !w.Early {
		f.rules.Set("oneOf", w.titled(options))
		return f
	}
	var values, titles []any
	for _, o := range options {
		values, titles = append(values, constant(o.Value)), append(titles, title(o))
	}
	f.rules = schema.Object{{Key: "enum", Value: values}, {Key: "enumNames", Value: titles}}
	return f
}

func (r *reader) pick(q *schema.Question, values map[string]any) any {
	answer, own := values[""], values[customSuffix]
	switch {
	case isChosen(own) && isChosen(answer): // As Claude's ACP adapter reads it.
		r.note(plain.Line(q.Text), own)
	case isChosen(own):
		return schema.Object{{Key: schema.OtherKey, Value: own}}
	}
	return answer
}
