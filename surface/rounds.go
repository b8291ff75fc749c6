package surface

import (
	"fmt"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// Each reply of a list is read against all that is still open, so the two sizes multiply.
const (
	maxReadings   = 250_000 // replies, times the form's questions, options and items
	alwaysReplies = 20
)

// affordReplies refuses a list that is too long for its form.
func affordReplies(form *schema.Form, replies int) error {
	size := 0
	for _, q := range form.Questions {
		size += 1 + len(q.Options) + len(q.Items)
	}
	most := max(alwaysReplies, min(schema.MaxOptions, maxReadings/max(size, 1)))
	if replies <= most {
		return nil
	}
	message := fmt.Sprintf("this form takes up to %d replies in a list: "+
		"judge fewer at a time, and pass on each result as the earlier answers", most)
	return &validator.Error{Result: validator.Result{
		Status: validator.Invalid, Stage: validator.StageAnswers, Accepted: schema.Object{},
		Problems: []string{message}, Errors: []validator.Problem{{Code: validator.CodeTooLarge, Message: message}},
	}}
}
