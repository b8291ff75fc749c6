package surface

import (
	"github.com/askform/askform/internal/surface/plain"
	"github.com/askform/askform/schema"
)

// AnswerText words a canonical answer to q for a person, with options by their labels.
// It is one line, free of control characters, and is not meant to be read back.
func AnswerText(q *schema.Question, answer any) string {
	return plain.Answer(q, answer)
}
