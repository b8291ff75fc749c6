// Package hook answers a host's hook events from the inbox, in the protocol of Claude Code's hooks.
package hook

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/askform/askform/internal/hosts"
	"github.com/askform/askform/internal/inbox"
	"github.com/askform/askform/internal/inbox/store"
)

const messageEvent = "UserPromptSubmit"

// Handler handles one host's events.
type Handler struct {
	Host  *hosts.Hooks
	Inbox inbox.Options
	// Warn is given each failure that must not block the host.
	Warn func(error)
}

// Handle reads one event, and writes its decision if it has one. An error means
// that the call must be blocked: the gate has failed, or the event may be the gate's.
func (h Handler) Handle(ctx context.Context, input io.Reader, output io.Writer) error {
	name, data, err := readEvent(ctx, input)
	if err != nil {
		return err
	}
	switch {
	case name == gateEvent:
		return h.gate(ctx, data, output)
	case h.Host.Unattended(): // With nobody at the terminal, only the gate does anything.
	case name == "PermissionRequest":
		err = h.prompt(ctx, data, output)
	case closers[name] != nil:
		err = h.close(data, output)
	}
	if err != nil {
		h.Warn(err)
	}
	return nil
}

// project is the project's folder: the one that the host names, or else the event's own.
func (h Handler) project(e event) string {
	return cmp.Or(h.Host.Project(), e.Folder)
}

// closers has the events which tell that something is over.
var closers = map[string]func(Handler, event, io.Writer) error{
	"PostToolUse":        Handler.afterCall,
	"PostToolUseFailure": Handler.afterCall,
	"Stop":               Handler.afterTurn,
	messageEvent:         Handler.beforeTurn,
	"SessionEnd":         Handler.afterChat,
}

func (h Handler) close(data []byte, output io.Writer) error {
	e, err := parseEvent(data)
	if err != nil {
		return err
	}
	return closers[e.Name](h, e, output)
}

// afterCall finds a request still open only if the call went ahead without it.
func (h Handler) afterCall(e event, output io.Writer) error {
	withdrawErr := h.withdraw(e, e.promptKey(), e.wentAhead())
	if e.Tool == h.Host.AskTool { // Its notes are in its answer.
		return errors.Join(withdrawErr, h.checkAnswer(e, output))
	}
	return errors.Join(withdrawErr, h.closePlan(e), h.deliverNotes(e, e.callNotes(), output))
}

// afterTurn spares a sub-agent in the background, which may still be asking.
func (h Handler) afterTurn(e event, _ io.Writer) error {
	return h.withdraw(e, e.agentKey(), store.MovedOn)
}

// beforeTurn also delivers the note on a call that was interrupted, and so had no result.
func (h Handler) beforeTurn(e event, output io.Writer) error {
	return errors.Join(h.withdraw(e, "", store.MovedOn), h.deliverNotes(e, e.agentNotes(), output))
}

func (h Handler) afterChat(e event, _ io.Writer) error {
	return errors.Join(h.withdraw(e, "", store.MovedOn), h.dropNotes(e))
}

// prompt asks beside the terminal's own prompt, which decides if this does not.
func (h Handler) prompt(ctx context.Context, data []byte, output io.Writer) error {
	e, err := parseCall(data)
	// Approving a plan sets the mode of the whole chat, which a sub-agent's plan must not do.
	if err != nil || e.Tool == planTool && e.Agent != "" {
		return err
	}
	ctx, stop := untilSettled(ctx, e)
	defer stop(nil)
	// Where the prompt is held back until the hook ends, as every host's is for a sub-agent,
	// a request with no browser would be nowhere in sight.
	open := h.Inbox.Open
	if open != nil && (h.Host.HoldsPrompt || e.Agent != "") {
		h.Inbox.Open = func(url string) bool {
			started := open(url)
			if !started {
				stop(store.LeftToTerminal)
			}
			return started
		}
	}
	d, err := h.decide(ctx, e, e.promptKey())
	if d == nil {
		return err
	}
	if d.Context != "" {
		if err := h.keepNote(e, d.Context); err != nil {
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
