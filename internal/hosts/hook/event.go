package hook

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/askform/askform/internal/inbox/store"
)

// event is what the hook uses of its input.
type event struct {
	Name       string `json:"hook_event_name"`
	Chat       string `json:"session_id"`
	Agent      string `json:"agent_id"` // "" but for a sub-agent
	Folder     string `json:"cwd"`
	Transcript string `json:"transcript_path"`
	Prompt     string `json:"prompt"`
	Tool       string `json:"tool_name"`
	Input      inputs `json:"tool_input"`

	Response json.RawMessage `json:"tool_response"`
}

// inputs are those of a tool's call. Numbers keep every digit.
type inputs map[string]any

func (in *inputs) UnmarshalJSON(data []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	if decoder.Decode((*map[string]any)(in)) != nil {
		return errors.New("the tool's input is not an object")
	}
	return nil
}

// readEvent looks at the name alone, since that says how any other fault is met.
// It sets no limit: an event that holds a tool's long output must not fail.
func readEvent(ctx context.Context, input io.Reader) (name string, data []byte, err error) {
	data, err = within(ctx, func() ([]byte, error) { return io.ReadAll(input) })
	if err != nil {
		return "", nil, fmt.Errorf("the hook's input cannot be read: %w", err)
	}
	var head struct {
		Name string `json:"hook_event_name"`
	}
	if err := json.Unmarshal(data, &head); err != nil {
		return "", nil, fmt.Errorf("the hook's input is not an event in JSON: %w", err)
	}
	if head.Name == "" {
		return "", nil, errors.New(`the hook's input has no "hook_event_name"`)
	}
	return head.Name, data, nil
}

// within stops waiting for work when ctx ends. The work then ends with the process.
func within[T any](ctx context.Context, work func() (T, error)) (none T, _ error) {
	var value T
	done := make(chan error, 1)
	go func() {
		var err error
		value, err = work()
		done <- err
	}()
	select {
	case err := <-done:
		return value, err
	case <-ctx.Done():
		return none, context.Cause(ctx)
	}
}

func parseEvent(data []byte) (e event, err error) {
	if err := json.Unmarshal(data, &e); err != nil {
		return e, fmt.Errorf("the event cannot be read: %w", err)
	}
	if e.Chat == "" {
		return e, errors.New(`the event has no "session_id"`)
	}
	return e, nil
}

// parseCall requires all that a grant is made of.
func parseCall(data []byte) (event, error) {
	e, err := parseEvent(data)
	switch {
	case err != nil:
	case e.Tool == "":
		err = errors.New(`the event has no "tool_name"`)
	case e.Input == nil:
		err = errors.New(`the event has no "tool_input"`)
	case e.Folder == "":
		err = errors.New(`the event has no "cwd"`)
	}
	return e, err
}

// wentAhead says what the person did in the terminal, if the event's call has run.
func (e event) wentAhead() store.Cause {
	switch {
	case e.Tool != askTool:
		return store.AllowedInTerminal
	case e.hasAnswers():
		return store.AnsweredInTerminal
	}
	return store.LeftToTerminal // The tool also runs when a timer closes it, or all is skipped.
}

func (e event) hasAnswers() bool {
	var response struct {
		Answers      map[string]any
		AfkTimeoutMs any
	}
	_ = json.Unmarshal(e.Response, &response) // What cannot be read has none.
	return len(response.Answers) > 0 && response.AfkTimeoutMs == nil
}

// agentKey begins the key of every request of the event's agent, and of no other.
func (e event) agentKey() string {
	return fmt.Sprintf("claude %q ", e.Agent)
}

// promptKey names a call by its content, since PermissionRequest gives it no id.
// An agent has one plan at a time, whose text is not in the later events.
func (e event) promptKey() string {
	if e.Tool == planTool {
		return fmt.Sprintf("%s%q", e.agentKey(), e.Tool)
	}
	subject, _ := describe(e.Tool, e.Input)
	return fmt.Sprintf("%s%q %x", e.agentKey(), e.Tool, sha256.Sum256([]byte(subject)))
}
