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

	displayOnly, picksSeveral, answersItems, takesFiles, secret bool
}

var shapes = map[Shape]shape{}

// TakesAnswer reports whether q asks for anything, and is not only there to be read.
func (q *Question) TakesAnswer() bool { return !shapes[q.Shape].displayOnly }

// PicksSeveral reports whether q's options are ticked one by one, so that picking one keeps the others.
func (q *Question) PicksSeveral() bool { return shapes[q.Shape].picksSeveral }

// AnswersItems reports whether each of q's items gets an answer of its own, and is not only there to be read.
func (q *Question) AnswersItems() bool { return shapes[q.Shape].answersItems }

// TakesFiles reports whether q's answer is a list of files from the person's machine.
func (q *Question) TakesFiles() bool { return shapes[q.Shape].takesFiles }

// IsSecret reports whether what is entered for q must stay out of drafts, replies and chats.
func (q *Question) IsSecret() bool { return shapes[q.Shape].secret }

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
