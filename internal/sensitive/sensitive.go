// Package sensitive keeps a question that asks for a secret off every surface that would
// show, store or pass on its answer.
package sensitive

import (
	"slices"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

const wayForward = "asks for a secret, which only the inbox and the terminal can carry: " +
	`ask this form with "askform ask", or with elicitation_ask on the person's own machine. ` +
	"Failing those, have the person put the secret in a file, and ask for its path"

// Refuse returns a [*validator.Error] if an open question asks for a secret, and else nil.
func Refuse(form *validator.Form) error {
	open := form.Definition().Questions
	at := slices.IndexFunc(open, (*schema.Question).IsSecret)
	if at < 0 {
		return nil
	}
	return &validator.Error{Result: validator.Result{
		Status: validator.Invalid, Stage: validator.StageDefinition,
		Problems: []string{schema.FormatJSON(open[at].ID) + " " + wayForward},
		Errors:   []validator.Problem{{Field: open[at].ID, Code: validator.CodeNotAllowed, Message: wayForward}},
	}}
}
