package elicit

import (
	"github.com/askform/askform/schema"
)

// shape is how one [schema.Shape] is asked and read. Each lives in its own
// shape_*.go file.
type shape struct {
	// write adds q's properties. f is the one that would hold all of it.
	write func(w *writer, q *schema.Question, f field)
	// read returns the answer in the values of q's properties, which are keyed by
	// what follows its name. It returns nil for none, or if it gave parts itself.
	read func(r *reader, q *schema.Question, values map[string]any) any
	// parts counts the numbered properties that q can have. It may be nil.
	parts func(q *schema.Question) int
	// hasComments is true if a text stands beside the answer, under the name that own words have.
	hasComments bool
}

var shapes = map[schema.Shape]shape{}

// asGiven is the read of a shape that has one property.
func asGiven(_ *reader, _ *schema.Question, values map[string]any) any {
	return values[""]
}
