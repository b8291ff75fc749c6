package elicit

import (
	"slices"
	"strings"

	"github.com/askform/askform/internal/surface/plain"
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeRulings] = shape{
		write: (*writer).parts,
		read:  (*reader).parts,
		parts: func(q *schema.Question) int { return len(q.Items) },
	}
}

// parts asks for a pick for each part of q.
func (w *writer) parts(q *schema.Question, whole field) {
	start, _ := q.Default.(schema.Object)
	earlier, _ := q.Rejected.(schema.Object)
	for i, part := range plain.Subquestions(q, w.whole) {
		f := field{
			name: partName(w.whole, q, part.Number), kind: "string", title: whole.title + " — " + part.Label,
			about: append(plain.ItemDetails(w.Language, part.Item), plain.Content(w.Language, part.Item.Content)),
			start: start.Get(part.Key), required: whole.required,
		}
		options := part.Options(q)
		if i == 0 {
			f.about = append(f.about, whole.about...)
		} else {
			options = withoutNotes(options)
		}
		wording := field{
			name: f.name + wordingSuffix, kind: "string", title: w.Say("ruling.wording"),
			about: []string{w.Say("elicit.wording", "item", part.Label)},
		}
		if w.defersWords() && q.AllowEdit && earlier.Get(part.Key) == schema.EditKey {
			wording.about, wording.required = []string{part.Label}, true
			w.add(wording)
			continue
		}
		w.add(w.pickField(q, f, options))
		if q.AllowEdit && !w.defersWords() {
			w.add(wording)
		}
	}
}

func withoutNotes(options []schema.Option) []schema.Option {
	options = slices.Clone(options)
	for i := range options {
		options[i].Description, options[i].Preview, options[i].Content = "", "", schema.Content{}
	}
	return options
}

// parts gives the pick for each part of q, and returns any answer to the whole.
func (r *reader) parts(q *schema.Question, values map[string]any) any {
	base := name(r.whole, q)
	for _, part := range plain.Subquestions(q, r.whole) {
		suffix := strings.TrimPrefix(partName(r.whole, q, part.Number), base)
		answer, wording := values[suffix], values[suffix+wordingSuffix]
		switch {
		case isChosen(wording) && (!isChosen(answer) || answer == schema.EditKey):
			answer = schema.Object{{Key: schema.EditKey, Value: wording}}
		case isChosen(wording):
			r.note(part.Label, wording)
		}
		if isChosen(answer) {
			r.give(q.ID+"."+part.Key, answer)
		}
	}
	return values[""]
}
