package text

import (
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeNone] = shape{read: func(_ *schema.Question, typed string) any { return typed }}
}
