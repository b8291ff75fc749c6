package elicit

import (
	"cmp"
	"slices"

	"github.com/askform/askform/internal/sensitive"
	"github.com/askform/askform/internal/surface/plain"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// Params returns the JSON of the params that ask whatever is open in a form. Without a
// message, the form's title stands above the questions. A form with a secret is refused.
func Params(form *validator.Form, message string, dialect Dialect) (string, error) {
	whole, open := form.Whole(), form.Definition()
	if len(open.Questions) == 0 {
		return "", plain.ErrNothingOpen
	}
	if err := sensitive.Refuse(form); err != nil {
		return "", err
	}
	introduction, lead := plain.Opening(whole, open, message)
	if len(plain.Present(plain.Clean(message))) == 0 {
		introduction = slices.Insert(introduction, 0, plain.Line(whole.Title))
	}
	introduction = append(introduction, plain.Present(plain.Content(words.In(whole.Lang), lead))...)

	params := render(whole, open, introduction, dialect)
	if dialect.ACP {
		scope := schema.Member{Key: "sessionId", Value: cmp.Or(dialect.SessionID, "SESSION_ID")}
		params = slices.Insert(params, 0, scope)
	}
	return schema.FormatJSON(params), nil
}
