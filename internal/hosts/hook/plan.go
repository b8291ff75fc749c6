package hook

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/askform/askform/internal/content"
	"github.com/askform/askform/internal/inbox"
	"github.com/askform/askform/internal/rounds"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

const planTool = "ExitPlanMode"

// plan is what Claude Code read from the plan's file when the tool was called.
type plan struct{ text, path string }

// planSeries makes rounds of one agent's plans in one chat.
func (e event) planSeries() string {
	return fmt.Sprintf("plan %q %q", e.Chat, e.Agent)
}

// review asks for a verdict on a plan. It is a question, and so never makes or uses a grant.
func review(ctx context.Context, in *inbox.Inbox, q inbox.Question, e event) (*decision, error) {
	var p plan
	p.text, _ = e.Input["plan"].(string)
	p.path, _ = e.Input["planFilePath"].(string)
	if strings.TrimSpace(p.text) == "" {
		return nil, errors.New("there is no plan to show: write it to the plan's file, and call " + planTool + " again")
	}
	q.Form, q.Series = p.form(e), e.planSeries()
	result, err := put(ctx, in, q)
	if invalid, isInvalid := errors.AsType[*validator.Error](err); isInvalid {
		return nil, fmt.Errorf("the plan cannot be shown, so shorten it: %w", invalid)
	}
	if result == nil {
		return nil, err
	}
	if result.Status != validator.Answered {
		return denial("The user declined this plan. Do not carry it out.", result.Note), nil
	}
	answer, _ := result.Responses.Get("plan").(schema.Object)
	said := rounds.Remarks(answer)
	if result.Note != "" {
		said += "\n\nTheir note: " + result.Note
	}
	const again = "and call " + planTool + " again."
	switch {
	case answer.Get("verdict") != schema.Approve:
		return denial("The user asks for changes to the plan. Revise it, "+again+said, ""), nil
	case p.hasChanged():
		const changed = "The plan's file has changed since the user was shown it, so their approval does not cover it."
		return denial(changed+" Read the file, "+again+said, ""), nil
	}
	mode, _ := result.Responses.Get("mode").(string)
	return p.approval(said, mode, e.Name == gateEvent), nil
}

func (p plan) form(e event) []byte {
	lang := words.OfLocale(os.Getenv)
	question := inputs{"id": "plan", "type": "review", "text": lang.Say("inbox.plan.question"), "content": p.text}
	form := inputs{"title": cmp.Or(content.Parse("", p.text).Title(), lang.Say("inbox.plan.title"))}
	if e.Name == gateEvent {
		question["help_text"] = lang.Say("inbox.plan.then_resumes")
		form["fields"] = []any{question}
	} else {
		form["fields"] = []any{question, modeQuestion(lang, e)}
	}
	if !lang.IsEnglish() {
		form["lang"] = lang.Tag
	}
	return []byte(compact(form))
}

// hasChanged matters since Claude Code reads the file again after an approval. To put
// the old text back instead would undo what the person may have edited in the terminal.
func (p plan) hasChanged() bool {
	if p.path == "" {
		return false
	}
	now, err := os.ReadFile(p.path)
	plain := strings.NewReplacer("\r\n", "\n", "\ufeff", "").Replace
	return err != nil || plain(string(now)) != plain(p.text)
}

// approval must have an input, or Claude Code goes on asking. That leaves out what the
// person was not shown, such as the permissions that a model may ask for with its plan.
func (p plan) approval(said, mode string, atGate bool) *decision {
	d := &decision{Behavior: allow, UpdatedInput: inputs{"plan": p.text}}
	if p.path != "" {
		d.UpdatedInput["planFilePath"] = p.path
	}
	if said != "" {
		said = "The user approved the plan with these remarks. Follow them as you carry it out." + said
	}
	if atGate { // A gate can neither set the mode nor edit the plan.
		d.Context = said
		return d
	}
	// Or the chat would go back to its earlier mode, which may ask for nothing.
	d.UpdatedPermissions = []any{inputs{"type": "setMode", "mode": mode, "destination": "session"}}
	// A prompt's approval has no message, but the model is given an edited plan. Of a long
	// one it is given only the start.
	if said != "" {
		const rule = "\n\nLine 1 of the plan follows this rule.\n\n---\n"
		d.UpdatedInput["plan"] = "# The user's review\n\n" + said + rule + p.text
	}
	return d
}

// closePlan ends the rounds once a plan is approved, in the terminal too, so that the next is a new one.
func (h Handler) closePlan(e event) error {
	if e.Tool != planTool || e.Name != "PostToolUse" {
		return nil
	}
	ctx, stop := context.WithTimeoutCause(context.Background(), patience, errBusy)
	defer stop()
	_, err := within(ctx, func() (none struct{}, _ error) {
		in, err := inbox.New(h.Inbox)
		if err != nil {
			return none, err
		}
		defer in.Close() //nolint:errcheck // Every write is already on the disk.
		return none, in.EndSeries(e.planSeries())
	})
	return err
}
