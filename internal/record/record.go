// Package record turns a stored reply into the draft that a closed form shows.
package record

import (
	"errors"
	"strings"

	"github.com/askform/askform/internal/drafts"
	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface"
	"github.com/askform/askform/validator"
)

// Of judges a reply, or the JSON of a result once more, and returns JSON: {"draft": TEXT} if it answers,
// declines or cancels the form, and else {"problems": TEXT}. The draft holds only what the validator accepted.
func Of(form *validator.Form, reply string) (string, error) {
	var result validator.Result
	after, err := surface.After(form, []byte(reply), surface.Auto)
	if bad, ok := errors.AsType[*validator.Error](err); ok {
		result = bad.Result
	} else if err != nil {
		return "", err
	} else {
		result = after.Judge()
	}
	if result.Status != validator.Answered && result.Status != validator.Declined && result.Status != validator.Cancelled {
		return schema.FormatJSON(schema.Object{{Key: "problems", Value: strings.Join(result.Problems, "\n")}}), nil
	}
	// Every question gets an entry, or it would show what the agent had filled in.
	draft := session.Draft{Entries: map[string]session.Entry{}, Note: result.Note}
	for _, q := range form.Definition().Questions {
		draft.Entries[q.ID] = session.Holding(q, result.Responses.Get(q.ID))
	}
	stored := drafts.Stored{Draft: draft, State: string(result.Status)}
	return schema.FormatJSON(schema.Object{{Key: "draft", Value: stored.Write(form.Definition())}}), nil
}
