package hook

import (
	"context"
	"errors"
	"io"
	"time"
)

const gateEvent = "PreToolUse"

var errStuck = errors.New("the gate is stuck, and its time is up")

// gate allows a call only with the person's leave.
func (h Handler) gate(ctx context.Context, data []byte, output io.Writer) error {
	e, err := parseCall(data)
	if err != nil {
		return err
	}
	d, err := h.decideInTime(ctx, e)
	if err != nil {
		return err
	}
	if d == nil {
		d = denial("The call was not allowed: its request was withdrawn before the user answered.", "")
	}
	return write(output, struct {
		Event        string         `json:"hookEventName"`
		Behavior     behavior       `json:"permissionDecision"`
		Message      string         `json:"permissionDecisionReason,omitzero"`
		UpdatedInput map[string]any `json:"updatedInput,omitzero"`
		Context      string         `json:"additionalContext,omitzero"`
	}{gateEvent, d.Behavior, d.Message, d.UpdatedInput, d.Context})
}

// decideInTime ends before Claude Code would end the hook. After that it ignores all that
// the hook says, and runs the call unless the hook's settings have "onFailure".
func (h Handler) decideInTime(ctx context.Context, e event) (*decision, error) {
	limit, isKnown := gateLimit(h.Host, h.Host.SettingsFiles(h.project(e)), e.Tool)
	if !isKnown {
		return h.decide(ctx, e, e.agentKey())
	}
	margin := min(limit/2, 10*time.Second)
	waiting, stopWaiting := context.WithTimeout(ctx, limit-margin)
	defer stopWaiting()
	working, stopWorking := context.WithTimeoutCause(context.WithoutCancel(ctx), limit-margin/2, errStuck)
	defer stopWorking()
	return within(working, func() (*decision, error) { return h.decide(waiting, e, e.agentKey()) })
}
