package hook

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"

	"github.com/askform/askform/internal/inbox"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface"
	"github.com/askform/askform/validator"
)

type behavior string

const (
	allow behavior = "allow"
	deny  behavior = "deny"
)

// decision is the person's answer, as PermissionRequest writes it.
type decision struct {
	Behavior     behavior       `json:"behavior"`
	Message      string         `json:"message,omitzero"`
	UpdatedInput map[string]any `json:"updatedInput,omitzero"`
	// UpdatedPermissions is for the prompt alone.
	UpdatedPermissions []any `json:"updatedPermissions,omitzero"`
	// Context is what the person said with an approval, for the model.
	Context string `json:"-"`
}

func denial(sentence, note string) *decision {
	if note != "" {
		sentence += " Their note: " + note
	}
	return &decision{Behavior: deny, Message: sentence}
}

// decide puts a call in the inbox, and waits. The decision is nil on an error, or
// if the request is withdrawn, as it is when ctx ends.
func (h Handler) decide(ctx context.Context, e event, key string) (*decision, error) {
	in, err := inbox.New(h.Inbox)
	if err != nil {
		return nil, err
	}
	defer in.Close() //nolint:errcheck // Every write is already on the disk.
	agent := words.English.Say("inbox.call.agent", "agent", h.Host.Title, "project", filepath.Base(h.project(e)))
	q := inbox.Question{Agent: agent, Chat: e.Chat, Key: key, HasPrompt: e.Name != gateEvent}
	switch e.Tool {
	case h.Host.AskTool:
		return ask(ctx, in, q, e.Input)
	case h.Host.PlanTool:
		return review(ctx, in, q, e)
	}
	return h.approve(ctx, in, q, e)
}

// put asks a question, and waits. The result is nil on an error, or if it is withdrawn.
func put(ctx context.Context, in *inbox.Inbox, q inbox.Question) (*validator.Result, error) {
	id, err := in.Ask(q)
	if err != nil {
		return nil, err
	}
	_, waitErr := in.Wait(ctx, id)
	result, err := in.EndQuestion(id, inbox.CauseOf(ctx)) // Nothing could collect a later answer.
	if err != nil || result.Status == validator.Cancelled {
		return nil, cmp.Or(waitErr, err)
	}
	return &result, nil
}

func ask(ctx context.Context, in *inbox.Inbox, q inbox.Question, input inputs) (*decision, error) {
	request, err := surface.Import([]byte(compact(inputs{"questions": input["questions"]})))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", askTool, err)
	}
	q.Form = []byte(schema.FormatJSON(request.Form().Whole().Source))
	result, err := put(ctx, in, q)
	switch {
	case result == nil:
		return nil, err
	case result.Status != validator.Answered:
		return denial("The user declined to answer.", result.Note), nil
	}
	reply, err := request.Reply(*result)
	if err != nil {
		return nil, err
	}
	var answered inputs
	if err := json.Unmarshal([]byte(reply), &answered); err != nil {
		return nil, err
	}
	if answered["questions"] == nil { // Only Claude's own shape repeats them.
		return nil, fmt.Errorf("%s: the questions have the keys of another host's tool", askTool)
	}
	updated := maps.Clone(input)
	delete(updated, "annotations") // The model's own would pass for the person's notes.
	maps.Copy(updated, answered)
	return &decision{Behavior: allow, UpdatedInput: updated}, nil
}
