package elicit

import (
	"slices"
	"strings"

	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeNone] = shape{
		write: func(w *writer, _ *schema.Question, f field) {
			w.message = append(w.message, strings.Join(slices.Insert(f.about, 0, f.title), "\n"))
		},
		read: asGiven,
	}
}
