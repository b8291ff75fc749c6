package session

import (
	"strings"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// Alone judges one answer to q, apart from its form: a file before it is taken, or a
// secret's value, which is judged as text. It gives the canonical answer, or else a hint,
// which never quotes a secret.
func Alone(q *schema.Question, answer any) (response any, hint string) {
	asked := *q
	asked.Required = true
	if q.IsSecret() {
		asked.Shape = schema.ShapeText
	}
	form := validator.Derive(schema.Form{Lang: q.Lang, Questions: []*schema.Question{&asked}})
	result := form.Judge(schema.Reply{Action: schema.Accept, Answers: schema.Object{{Key: q.ID, Value: answer}}})
	if !result.Success {
		return nil, result.Errors[0].Hint
	}
	// A key's reader needs its lines as they were, so no trimming of a text's ends applies to them.
	if text, _ := answer.(string); q.IsSecret() && strings.Contains(strings.TrimSpace(text), "\n") {
		return text, ""
	}
	return result.Responses.Get(q.ID), ""
}
