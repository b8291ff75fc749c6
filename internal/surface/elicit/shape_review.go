package elicit

import (
	"github.com/askform/askform/internal/surface/plain"
	"github.com/askform/askform/internal/surface/text"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

// A review is a pick for its verdict, and a text for its comments as they are typed.
func init() {
	shapes[schema.ShapeReview] = shape{
		write: func(w *writer, q *schema.Question, f field) {
			w.add(w.pickField(q, f, q.Options))
			w.add(field{
				name: f.name + customSuffix, kind: "string",
				title: w.Say("elicit.comments"), about: []string{w.Say("elicit.comments.how")},
			})
		},
		read:        (*reader).review,
		hasComments: true,
	}
}

func (r *reader) review(q *schema.Question, values map[string]any) any {
	typed, _ := values[customSuffix].(string)
	before, comments := text.Comments(words.In(q.Lang), typed)
	r.note(plain.Line(q.Text), before)
	var review schema.Object
	if isChosen(values[""]) {
		review.Set("verdict", values[""])
	}
	if comments != nil {
		review.Set("comments", comments)
	}
	if review == nil {
		return nil
	}
	return review
}
