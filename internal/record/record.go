// Package record turns a stored reply into the draft that a closed form shows.
package record

import (
	"errors"
	"strings"

	"github.com/askform/askform/internal/drafts"
	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface"
	"github.com/askform/askform/validator"
)

// Of judges a reply, or the JSON of a result once more, and returns JSON: {"draft": TEXT} if it answers,
// declines or cancels the form, and else {"problems": TEXT}. The draft holds only what the validator accepted.
// Beside either, "unsent" lists what the reply lacks of entered, which is the widget's own draft, or "".
func Of(form *validator.Form, reply, entered string) (string, error) {
	var result validator.Result
	after, err := surface.After(form, []byte(reply), surface.Auto)
	if bad, ok := errors.AsType[*validator.Error](err); ok {
		result = bad.Result
	} else if err != nil {
		return "", err
	} else {
		result = after.Judge()
	}
	unsent := schema.Member{Key: "unsent", Value: unsentOf(form, entered, result)}
	if result.Status != validator.Answered && result.Status != validator.Declined && result.Status != validator.Cancelled {
		return schema.FormatJSON(schema.Object{{Key: "problems", Value: strings.Join(result.Problems, "\n")}, unsent}), nil
	}
	// Every question gets an entry, or it would show what the agent had filled in.
	draft := session.Draft{Entries: map[string]session.Entry{}, Note: result.Note}
	for _, q := range form.Definition().Questions {
		draft.Entries[q.ID] = session.Holding(q, result.Responses.Get(q.ID))
	}
	stored := drafts.Stored{Draft: draft, State: string(result.Status)}
	return schema.FormatJSON(schema.Object{{Key: "draft", Value: stored.Write(form.Definition())}, unsent}), nil
}

// unsentOf gives a heading, and for each entry the question's wording and what was entered.
func unsentOf(form *validator.Form, entered string, result validator.Result) schema.Object {
	definition := form.Definition()
	lang := words.In(definition.Lang)
	draft, _ := session.ReadDraft(entered) // What is no draft holds nothing.
	unsent := session.Unsent(form, draft, result.Responses)
	entries := []any{}
	for _, q := range definition.Questions {
		if text := unsent[q.ID]; text != "" {
			entries = append(entries, []any{q.Text, text})
		}
	}
	if note := strings.TrimSpace(draft.Note); note != "" && note != strings.TrimSpace(result.Note) {
		entries = append(entries, []any{lang.Say("widget.note"), note})
	}
	return schema.Object{{Key: "heading", Value: lang.Say("record.not_sent")}, {Key: "entries", Value: entries}}
}
