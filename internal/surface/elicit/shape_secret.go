package elicit

import (
	"github.com/askform/askform/schema"
)

// MCP forbids asking for a secret in a form, so none is ever written.
func init() {
	shapes[schema.ShapeSecret] = shape{write: func(*writer, *schema.Question, field) {}, read: asGiven}
}
