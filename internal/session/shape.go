package session

import (
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// shape is how one [schema.Shape] is entered. Each lives in its own shape_*.go
// file. A shape that takes no answer has only hints.
type shape struct {
	start func(q *schema.Question) Entry
	// holding is [Holding], for a shape whose answer cannot be its default.
	holding func(q *schema.Question, answer any) Entry
	// answer gives an entry's raw answer, for the validator.
	answer func(q *schema.Question, entry Entry) any
	// hints words q's problems, of which there are some. See [Standing].
	hints func(q *schema.Question, problems []validator.Problem) []string
	// hintsOn, if set, is asked before hints, with the raw answer. It may give nil.
	hintsOn func(q *schema.Question, answer any) []string
	// rules is [Rules] for this shape.
	rules func(q *schema.Question) schema.Object
	// sent gives what the postback holds of a response, if that is not all of it.
	sent func(response any) any
}

var shapes = map[schema.Shape]shape{}

func firstHint(_ *schema.Question, problems []validator.Problem) []string {
	return []string{problems[0].Hint}
}
