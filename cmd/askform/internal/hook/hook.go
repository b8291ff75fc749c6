// Package hook answers Claude Code's hook events from the inbox.
package hook

import (
	"context"
	"encoding/json"
	"fmt"
	"io"

	"github.com/askform/askform/server/inbox"
)

const gateEvent = "PreToolUse"

// Claude handles Claude Code's events.
type Claude struct {
	Inbox inbox.Options
	// Project is the project's folder. By default it is the event's own.
	Project string
	// Warn is given each failure that must not block Claude Code.
	Warn func(error)
}

// Handle reads one event, and writes its decision if it has one. An error means
// that the call must be blocked: the gate has failed, or the event may be the gate's.
func (c Claude) Handle(ctx context.Context, input io.Reader, output io.Writer) error {
	name, data, err := readEvent(ctx, input)
	if err != nil {
		return err
	}
	switch name {
	case gateEvent:
		return c.gate(ctx, data, output)
	case "PermissionRequest":
		err = c.prompt(ctx, data, output)
	case "PostToolUse", "PostToolUseFailure":
		err = c.withdraw(data, event.promptKey)
	case "Stop": // A sub-agent in the background may still be asking.
		err = c.withdraw(data, event.agentKey)
	case "UserPromptSubmit", "SessionEnd":
		err = c.withdraw(data, func(event) string { return "" })
	}
	if err != nil {
		c.Warn(err)
	}
	return nil
}

// gate allows a call only with the person's leave.
func (c Claude) gate(ctx context.Context, data []byte, output io.Writer) error {
	e, err := parseCall(data)
	if err != nil {
		return err
	}
	d, err := c.decide(ctx, e, e.agentKey())
	if err != nil {
		return err
	}
	if d == nil {
		d = &decision{Behavior: deny, Message: "The call was not allowed: its request was withdrawn before the user answered."}
	}
	return write(output, struct {
		Event        string         `json:"hookEventName"`
		Behavior     behavior       `json:"permissionDecision"`
		Message      string         `json:"permissionDecisionReason,omitzero"`
		UpdatedInput map[string]any `json:"updatedInput,omitzero"`
		Context      string         `json:"additionalContext,omitzero"`
	}{gateEvent, d.Behavior, d.Message, d.UpdatedInput, d.Context})
}

// prompt asks beside the terminal's own prompt, which decides if this does not.
func (c Claude) prompt(ctx context.Context, data []byte, output io.Writer) error {
	e, err := parseCall(data)
	// Approving a plan sets the mode of the whole chat, which a sub-agent's plan must not do.
	if err != nil || e.Tool == planTool && e.Agent != "" {
		return err
	}
	ctx, stop := untilSettled(ctx, e)
	defer stop()
	// Claude Code holds back a sub-agent's prompt until the hook ends, so with no
	// browser the request would be nowhere in sight.
	if open := c.Inbox.Open; open != nil && e.Agent != "" {
		c.Inbox.Open = func(url string) bool {
			started := open(url)
			if !started {
				stop()
			}
			return started
		}
	}
	d, err := c.decide(ctx, e, e.promptKey())
	if d == nil {
		return err
	}
	return write(output, map[string]any{"hookEventName": "PermissionRequest", "decision": d})
}

func write(output io.Writer, specific any) error {
	if err := json.NewEncoder(output).Encode(map[string]any{"hookSpecificOutput": specific}); err != nil {
		return fmt.Errorf("the decision cannot be written: %w", err)
	}
	return nil
}
