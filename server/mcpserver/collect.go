package mcpserver

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/askform/askform/internal/hosts"
	"github.com/askform/askform/internal/sensitive"
	"github.com/askform/askform/internal/toolcall"
	"github.com/askform/askform/validator"
)

// outcome is a verdict, and what the agent should do about it.
type outcome struct {
	validator.Result
	Action     string `json:"action,omitzero"`
	Error      string `json:"error,omitzero"`
	ResponseID string `json:"response_id,omitzero"`
	// FormID and the questions are for a form that is handed back, to be asked by the model.
	FormID    string          `json:"form_id,omitzero"`
	Batches   json.RawMessage `json:"batches,omitzero"`
	AskInChat string          `json:"ask_in_chat,omitzero"`
	Text      string          `json:"text,omitzero"`

	Reask *questions        `json:"reask,omitzero"`
	SoFar *validator.Result `json:"so_far,omitzero"`
	Next  string            `json:"next"`
}

// MarshalJSON leaves each problem's message to `problems`, so that a model reads it once.
func (o outcome) MarshalJSON() ([]byte, error) {
	type withoutMessage struct {
		validator.Problem
		Message string `json:"message,omitzero"`
	}
	type members outcome
	var problems []withoutMessage
	for _, problem := range o.Errors {
		problems = append(problems, withoutMessage{Problem: problem})
	}
	return toolcall.JSON(struct {
		members
		Errors []withoutMessage `json:"errors,omitzero"`
	}{members(o), problems}), nil
}

// conclude words a result. For an invalid one, see also [outcome.askingAgain].
func conclude(result validator.Result) outcome {
	unquoted := dropWithheldQuotes(slices.Concat(result.Responses, result.Accepted))
	out := outcome{Result: result, SoFar: soFar(result)}
	switch result.Status {
	case validator.Answered:
		var id [4]byte
		rand.Read(id[:])
		out.ResponseID = fmt.Sprintf("resp-%s-%x", time.Now().UTC().Format("20060102-150405"), id)
		out.Next = "Go on with `responses`."
		if len(result.Defaulted) > 0 {
			out.Next += " Those under `defaulted` are your own defaults, not the person's choice."
		}
		if result.Note != "" {
			out.Next += " Read `note` first: it may qualify them."
		}
		if unquoted {
			out.Next += " For a comment with no `quote`, read its lines in the file with your own tools." +
				" In a diff, the person's message has its `path` and `file_line`."
		}
	case validator.Invalid:
		out.Next = "Every question has its answer, but part of the reply fits none. " +
			"If that part matters, ask the person what it means; " +
			"then call elicitation_collect_response with `accepted` as `answers`."
	case validator.Pending:
		out.Next = "This is no answer. Do not ask again: " +
			`call elicitation_wait with this request_id, now or later. ` +
			`If they answer in the chat instead, call it with action "cancel".`
	case validator.Declined:
		out.Next = "The person declined. That is no answer and no approval: do not act on a recommendation or default."
	default:
		out.Next = "Nobody has answered. Do not act on a recommendation or default: ask again, or stop."
	}
	return out
}

// leavesOpen reports whether the result is invalid, with a question still to ask.
func (o outcome) leavesOpen(rest *validator.Form) bool {
	return o.Status == validator.Invalid && len(rest.Definition().Questions) > 0
}

// askingAgain adds what is still open to an invalid result. A known host gets only the
// wording that it will use, since each says the whole form.
func (o outcome) askingAgain(h hosts.Host, rest *validator.Form, typed bool) outcome {
	if !o.leavesOpen(rest) {
		return o
	}
	if sensitive.Refuse(rest) != nil {
		o.Next = "A secret cannot be asked for in the chat. Call elicitation_ask with `so_far` as `answers`."
		return o
	}
	if showsFile(rest) {
		o.Next = "Do not guess or mend an answer. What is still open shows a file, so there is no `reask`: " +
			"pass `so_far` as `answers` to the tool that showed the form."
		return o
	}
	q := questionsOf(h, rest, "")
	o.Reask = &q
	o.Next = "Do not guess or mend an answer. Ask only the rest: " +
		"use `reask`, or pass `so_far` as `answers` to the tool that showed the form. " +
		"Then give elicitation_collect_response `so_far` as `answers`, with the new `reply`."
	if h.Known && (typed || !h.Asks(q.Batches) || hosts.IsUnwieldy(rest)) {
		q = q.asText()
		return o
	}
	o.Next += " " + afterBatches
	if h.Known {
		q.Text = ""
	}
	return o
}

func (o outcome) keepingAccepted() outcome {
	if o.SoFar != nil && o.Status != validator.Invalid {
		o.Next += " Pass `so_far` as `answers`, so that nothing is asked twice."
	}
	return o
}

// soFar is the least of a result from which the rest can be asked and merged.
func soFar(result validator.Result) *validator.Result {
	if result.Success || result.Status != validator.Invalid && len(result.Accepted)+len(result.Rejected) == 0 {
		return nil
	}
	accepted := slices.Clone(result.Accepted)
	for i, m := range accepted {
		// As a string, a long number gets through a client that reads it as a double.
		if n, ok := m.Value.(json.Number); ok && len(n) > 15 {
			accepted[i].Value = string(n)
		}
	}
	return &validator.Result{Status: result.Status, Accepted: accepted, Rejected: result.Rejected, Note: result.Note}
}

func (s *server) collect(ctx context.Context, r *request) (*mcp.CallToolResult, error) {
	req, args := r.CallToolRequest, r.args
	if form, err := s.forms.Compile(args); err == nil && hasFiles(form) {
		args["form"] = withholding(form.Whole(), nil)
	}
	result, rest, err := s.formsFor(r).Judge(ctx, args)
	if err != nil {
		return nil, err
	}
	if result.Status == validator.Valid { // Its success would read as an answer.
		return nil, &toolcall.Fault{Argument: "answers", Code: validator.CodeRequired, Message: `or "reply" is required`}
	}
	out := conclude(result).keepingAccepted()
	if next := s.afterFailedShowing(r, result); next != "" {
		out.Next = next
		if len(result.Accepted) > 0 {
			out.Next += " Pass `so_far` as `answers`."
		}
	} else if result.Status == validator.Invalid {
		from, _ := args.Choice("from", "auto", "text") // Judge has refused a bad one.
		out = out.askingAgain(hostOf(req), rest(), from == "text")
	}
	return s.withPictures(req, respond(out), result.Responses, ""), nil
}
