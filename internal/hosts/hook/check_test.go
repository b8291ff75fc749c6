package hook

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/askform/askform/internal/hosts"
	"github.com/askform/askform/internal/hosts/handback"
	"github.com/askform/askform/internal/inbox"
)

func TestOnlyAWholeAnswerToTheVeryQuestionsIsChecked(t *testing.T) {
	const (
		form = `{"title":"T","fields":[{"id":"q","type":"single_select","text":"Which?","default":"r",
			"options":[{"label":"Redis","value":"r"},"SQS"]}]}`
		questions = `[{"question":"Which?","header":"Q","options":[{"label":"Redis"},{"label":"SQS"}]}]`
		picked    = `{"answers":{"Which?":"Redis"}}`
		verdict   = `askform has checked this answer: {"success":true,"status":"answered","responses":{"q":"r"},` +
			`"defaulted":[]}`
	)
	t.Setenv("CLAUDE_CODE_SESSION_ATTENDED", "1")
	claude, _ := hosts.HooksOf("claude")
	h := Handler{Host: claude, Inbox: inbox.Options{Home: t.TempDir()}, Warn: func(err error) { t.Error(err) }}
	told := func(ticket, shown, response string) string {
		event := `{"hook_event_name":"PostToolUse","session_id":"s","tool_name":"AskUserQuestion",
			"tool_input":{"questions":` + shown + `,"metadata":{"source":"` + ticket + `"}},"tool_response":` + response + `}`
		var written strings.Builder
		if err := h.Handle(t.Context(), strings.NewReader(event), &written); err != nil {
			t.Fatal(err)
		}
		var output struct {
			HookSpecificOutput struct{ AdditionalContext string }
		}
		_ = json.Unmarshal([]byte(written.String()), &output) // Silence is no JSON.
		return output.HookSpecificOutput.AdditionalContext
	}
	for _, c := range []struct{ name, ticketPrefix, shown, response, want string }{
		{"a pick", "", questions, picked, verdict},
		{"other words shown", "", strings.Replace(questions, "SQS", "Kafka", 1), picked, ""},
		{"own words", "", questions, `{"answers":{"Which?":"Kafka"}}`, ""},
		{"skipped", "", questions, `{"answers":{}}`, ""},
		{"no preference", "", questions, `{"answers":{"Which?":"[No preference]"}}`, ""},
		{"closed by a timer", "", questions, `{"answers":{"Which?":"Redis"},"afkTimeoutMs":60000}`, ""},
		{"a path for a ticket", "../handed-back/", questions, picked, ""},
	} {
		ticket, err := handback.Keep(h.Inbox.Home, handback.Asked{Form: form, Questions: []byte(questions)})
		if err != nil {
			t.Fatal(err)
		}
		if got := told(c.ticketPrefix+ticket, c.shown, c.response); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
		if c.want != "" && told(ticket, c.shown, c.response) != "" {
			t.Error("a ticket was good twice")
		}
	}
}
