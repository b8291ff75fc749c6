package schema

// shape is what the model knows of a [Shape]. Each lives in its own shape_*.go file.
type shape struct {
	// listsOptions is true if a definition's "options" are the question's.
	listsOptions bool
	answerSchema func(q *Question) Object
	// limits may be nil, if the shape has none.
	limits func(q *Question) string
	// cleared is the answer that holds nothing.
	cleared any
}

var shapes = map[Shape]shape{}

// Limits words the bounds on q's answer for a person, or returns "". It is the
// same on every surface.
func (q *Question) Limits() string {
	if limits := shapes[q.Shape].limits; limits != nil {
		return limits(q)
	}
	return ""
}

// Cleared returns the answer which says that the person left q empty, so that
// its default is not put back.
func (q *Question) Cleared() any {
	return shapes[q.Shape].cleared
}
