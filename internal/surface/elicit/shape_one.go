package elicit

import (
	"slices"

	"github.com/askform/askform/internal/surface/plain"
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeOne] = shape{
		write: (*writer).pick,
		read:  (*reader).pick,
	}
}

func (w *writer) pick(q *schema.Question, f field) {
	own := w.ownWords(f)
	switch earlier, _ := q.Rejected.(schema.Object); {
	case !q.AllowOther:
		w.add(w.pickField(q, f, q.Options))
	case !w.defersWords():
		// Own words stand in for a pick, and a filled-in pick cannot be emptied.
		f.start, f.required = nil, false
		w.add(w.pickField(q, f, q.Options))
		w.add(own)
	case earlier.Get(schema.OtherKey) == "":
		own.required = true
		w.add(own)
	default:
		if _, isOwn := f.start.(schema.Object); isOwn {
			f.start = nil
		}
		w.add(w.pickField(q, f, append(slices.Clone(q.Options), schema.Option{Value: otherValue(q), Label: own.title})))
	}
}

// otherValue is that of the option which asks for own words, and of none of q's.
func otherValue(q *schema.Question) string {
	value := customSuffix
	for slices.ContainsFunc(q.Options, func(o schema.Option) bool { return o.Value == value }) {
		value += "_"
	}
	return value
}

// pickField asks a boolean question in words too: an untouched tick box would
// come back as No.
func (w *writer) pickField(q *schema.Question, f field, options []schema.Option) field {
	f.about = append(f.about, w.optionNotes(options)...)
	if w.InRounds && plain.Undecided(q) != "" || w.Preselects && !w.writesDefault(f) {
		options = slices.Concat([]schema.Option{undecided(w.Language)}, options)
	}
	if titles := w.titlesAsValues(q, options); titles != nil {
		f.rules.Set("enum", titles)
		f.start = w.startByTitle(f.start, options)
		return f
	}
	if !w.Early {
		f.rules.Set("oneOf", w.titled(options))
		return f
	}
	var values, titles []any
	for _, o := range options {
		values, titles = append(values, constant(o.Value)), append(titles, w.title(o))
	}
	f.rules = schema.Object{{Key: "enum", Value: values}, {Key: "enumNames", Value: titles}}
	return f
}

func (r *reader) pick(q *schema.Question, values map[string]any) any {
	answer, own := values[""], values[customSuffix]
	switch {
	case q.AllowOther && answer == otherValue(q):
		typed, _ := own.(string)
		return schema.Object{{Key: schema.OtherKey, Value: typed}}
	case isChosen(own) && isChosen(answer): // As Claude's ACP adapter reads it.
		r.note(plain.Line(q.Text), own)
	case isChosen(own):
		return schema.Object{{Key: schema.OtherKey, Value: own}}
	}
	return answer
}
