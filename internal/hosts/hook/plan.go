package hook

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/askform/askform/internal/inbox"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

const planTool = "ExitPlanMode"

// plan is what Claude Code read from the plan's file when the tool was called.
type plan struct{ text, path string }

// review asks for a verdict on a plan. It is a question, and so never makes or uses a grant.
func review(ctx context.Context, in *inbox.Inbox, q inbox.Question, e event) (*decision, error) {
	var p plan
	p.text, _ = e.Input["plan"].(string)
	p.path, _ = e.Input["planFilePath"].(string)
	if strings.TrimSpace(p.text) == "" {
		return nil, errors.New("there is no plan to show: write it to the plan's file, and call " + planTool + " again")
	}
	atGate := e.Name == gateEvent
	q.Form = p.form(atGate)
	result, err := put(ctx, in, q)
	if invalid := (*validator.Error)(nil); errors.As(err, &invalid) {
		return nil, fmt.Errorf("the plan cannot be shown, so shorten it: %w", err)
	}
	if result == nil {
		return nil, err
	}
	if result.Status != validator.Answered {
		return denial("The user declined this plan. Do not carry it out.", result.Note), nil
	}
	var answer struct {
		Verdict  string
		Comments []comment
	}
	if err := json.Unmarshal([]byte(schema.FormatJSON(result.Responses.Get("plan"))), &answer); err != nil {
		return nil, err
	}
	said := remarks(answer.Comments, result.Note)
	switch {
	case answer.Verdict != schema.Approve:
		return &decision{Behavior: deny, Message: "The user asks for changes to the plan. Revise it, and call " + planTool + " again." + said}, nil
	case p.hasChanged():
		return &decision{Behavior: deny, Message: "The plan's file has changed since the user was shown it, so their approval does not cover it. " +
			"Read the file, and call " + planTool + " again." + said}, nil
	}
	return p.approval(said, atGate), nil
}

func (p plan) form(atGate bool) []byte {
	lang := words.OfLocale(os.Getenv)
	then := lang.Say("inbox.plan.then_asks")
	if atGate {
		then = lang.Say("inbox.plan.then_resumes")
	}
	question := inputs{"id": "plan", "type": "review", "text": lang.Say("inbox.plan.question"), "help_text": then, "content": p.text}
	form := inputs{"title": lang.Say("inbox.plan.title"), "fields": []any{question}}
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
func (p plan) approval(said string, atGate bool) *decision {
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
	d.UpdatedPermissions = []any{inputs{"type": "setMode", "mode": "default", "destination": "session"}}
	// A prompt's approval has no message, but the model is given an edited plan. Of a long
	// one it is given only the start.
	if said != "" {
		d.UpdatedInput["plan"] = "# The user's review\n\n" + said + "\n\nLine 1 of the plan follows this rule.\n\n---\n" + p.text
	}
	return d
}

type comment struct {
	Line        int
	EndLine     int `json:"end_line"`
	Text, Quote string
}

// remarks writes what the person said, for the model. Each paragraph follows a blank line.
func remarks(comments []comment, note string) string {
	var out strings.Builder
	for _, c := range comments {
		place := fmt.Sprint("line ", c.Line)
		if c.EndLine != 0 {
			place = fmt.Sprintf("lines %d to %d", c.Line, c.EndLine)
		}
		fmt.Fprintf(&out, "\n\nOn %s:\n> %s\n\n%s", place, strings.ReplaceAll(c.Quote, "\n", "\n> "), c.Text)
	}
	if note != "" {
		out.WriteString("\n\nTheir note: " + note)
	}
	return out.String()
}
