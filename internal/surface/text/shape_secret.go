package text

import (
	"github.com/askform/askform/schema"
)

// No text asks for a secret. One that is typed anyway is for the validator to drop.
func init() {
	shapes[schema.ShapeSecret] = shape{read: written}
}
