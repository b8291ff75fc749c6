package session

import (
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeNone] = shape{hints: firstHint}
}
