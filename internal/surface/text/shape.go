package text

import (
	"github.com/askform/askform/schema"
)

// shape is how one [schema.Shape] is asked and read. Each lives in its own
// shape_*.go file. Only read is required.
type shape struct {
	// read is [Answer] for this shape.
	read func(q *schema.Question, typed string) any
	// choose reads what names options, for a shape whose read is chosen.
	choose func(c *chooser, q *schema.Question, typed string) any
	// part gives the rest of the flat key that name stands for, or "".
	part func(k *keys, q *schema.Question, name string, numberFirst bool) string
	// takesList is true if "2. Redis" may be an entry of the answer.
	takesList bool

	// list writes what there is to choose from.
	list func(w *writer, q *schema.Question) string
	// advice says how to answer. key is what a line for q begins with.
	advice func(w *writer, q *schema.Question, c *chooser, key string) []string
}

var shapes = map[schema.Shape]shape{}
