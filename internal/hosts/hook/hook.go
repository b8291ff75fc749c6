// Package hook answers Claude Code's hook events from the inbox.
package hook

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/askform/askform/internal/inbox"
)

const messageEvent = "UserPromptSubmit"

// Claude handles Claude Code's events.
type Claude struct {
	Inbox inbox.Options
	// Project is the project's folder. By default it is the event's own.
	Project string
	// Unattended says that nobody is at the terminal. Only the gate then does anything.
	Unattended bool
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
	switch {
	case name == gateEvent:
		return c.gate(ctx, data, output)
	case c.Unattended:
	case name == "PermissionRequest":
		err = c.prompt(ctx, data, output)
	case closers[name] != nil:
		err = c.close(data, output)
	}
	if err != nil {
		c.Warn(err)
	}
	return nil
}

// closers has the events which tell that something is over.
var closers = map[string]func(Claude, event, io.Writer) error{
	"PostToolUse":        Claude.afterCall,
	"PostToolUseFailure": Claude.afterCall,
	"Stop":               Claude.afterTurn,
	messageEvent:         Claude.beforeTurn,
	"SessionEnd":         Claude.afterChat,
}

func (c Claude) close(data []byte, output io.Writer) error {
	e, err := parseEvent(data)
	if err != nil {
		return err
	}
	return closers[e.Name](c, e, output)
}

func (c Claude) afterCall(e event, output io.Writer) error {
	return errors.Join(c.withdraw(e, e.promptKey()), c.closePlan(e), c.deliverNotes(e, e.callNotes(), output))
}

// afterTurn spares a sub-agent in the background, which may still be asking.
func (c Claude) afterTurn(e event, _ io.Writer) error {
	return c.withdraw(e, e.agentKey())
}

// beforeTurn also delivers the note on a call that was interrupted, and so had no result.
func (c Claude) beforeTurn(e event, output io.Writer) error {
	return errors.Join(c.withdraw(e, ""), c.deliverNotes(e, e.agentNotes(), output))
}

func (c Claude) afterChat(e event, _ io.Writer) error {
	return errors.Join(c.withdraw(e, ""), c.dropNotes(e))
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
	if d.Context != "" {
		if err := c.keepNote(e, d.Context); err != nil {
			return fmt.Errorf("the note cannot be kept for the model, so answer in the terminal: %w", err)
		}
	}
	return write(output, map[string]any{"hookEventName": "PermissionRequest", "decision": d})
}

func write(output io.Writer, specific any) error {
	if err := json.NewEncoder(output).Encode(map[string]any{"hookSpecificOutput": specific}); err != nil {
		return fmt.Errorf("the decision cannot be written: %w", err)
	}
	return nil
}
