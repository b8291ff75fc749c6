package session

import (
	"slices"
	"strings"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// Alone judges one answer to q, apart from its form: a file before it is taken, or a
// secret's value, which is judged as text. It gives the canonical answer, or else a hint,
// which never quotes a secret.
func Alone(q *schema.Question, answer any) (response any, hint string) {
	source := slices.DeleteFunc(slices.Clone(q.Source), func(m schema.Member) bool { return m.Key == "show_if" || m.Key == "content" })
	if source.Set("required", true); q.Shape == schema.ShapeSecret {
		source.Set("type", "text_input")
	}
	form, err := validator.Compile([]byte(schema.FormatJSON(schema.Object{{Key: "title", Value: q.Text}, {Key: "lang", Value: q.Lang}, {Key: "fields", Value: []any{source}}})))
	if err != nil { // It has passed as part of a whole form.
		return nil, err.Error()
	}
	result := form.Judge(schema.Reply{Action: schema.Accept, Answers: schema.Object{{Key: q.ID, Value: answer}}})
	if !result.Success {
		return nil, result.Errors[0].Hint
	}
	// A key's reader needs its lines as they were, so no trimming of a text's ends applies to them.
	if text, _ := answer.(string); q.Shape == schema.ShapeSecret && strings.Contains(strings.TrimSpace(text), "\n") {
		return text, ""
	}
	return result.Responses.Get(q.ID), ""
}
