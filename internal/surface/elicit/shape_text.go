package elicit

import (
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeText] = shape{
		write: func(w *writer, q *schema.Question, f field) { w.add(textField(q, f)) },
		read:  asGiven,
	}
}

func textField(q *schema.Question, f field) field {
	setCount(&f.rules, "minLength", q.MinLength)
	setCount(&f.rules, "maxLength", q.MaxLength)
	if q.Format != "" {
		f.rules.Set("format", q.Format)
	}
	return f
}
