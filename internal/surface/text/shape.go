package text

import (
	"github.com/askform/askform/schema"
)

// shape is how one [schema.Shape] is asked and read. Each lives in its own
// shape_*.go file. Only read or readAsSeen is required.
type shape struct {
	// read is [Answer] for this shape.
	read func(q *schema.Question, typed string) any
	// readAsSeen takes its place in a shape that has options, or whose parts do.
	readAsSeen func(s Sight, q *schema.Question, typed string) any
	// choose reads what names options, for a shape that is read by chosen.
	choose func(c *chooser, q *schema.Question, typed string) any
	// part gives the rest of the flat key that name stands for, or "".
	part func(k *keys, q *schema.Question, name string, numberFirst bool) string
	// takesList is true if "2. Redis" may be an entry of the answer.
	takesList bool
	// takesProse is true if any text is an answer, even one that looks like a key or a keyword.
	takesProse bool
	// takesJSON is true if a reply may simply be the answer's JSON.
	takesJSON bool
	// oneWord is true if neither code marks nor a line with a key can be part of the answer.
	oneWord bool
	// takesLines is true if each line is a part of the answer, and may hold any words.
	takesLines bool
	// picksOne is true if one option's number is the whole answer.
	picksOne bool
	// spansLines is true if the answer is usually typed as several lines.
	spansLines bool

	// list writes what there is to choose from.
	list func(w *writer, q *schema.Question) string
	// advice says how to answer. key is what a line for q begins with.
	advice func(w *writer, q *schema.Question, c *chooser, key string) []string
	// adviceSuffices is true if the closing instructions have nothing to add for a lone question.
	adviceSuffices bool
}

var shapes = map[schema.Shape]shape{}

// SpansLines reports whether a reply to q may go on after its first line, so that whoever
// reads line by line must wait for more.
func SpansLines(q *schema.Question) bool {
	return shapes[q.Shape].spansLines || q.Kind == "textarea" || q.TakesFiles() && q.MaxItems > 1
}
