package request

import (
	"fmt"
	"slices"
	"testing"

	"github.com/askform/askform/internal/inbox/store"
)

var reviewed = store.Request{
	Summary: store.Summary{ID: "r-77", Agent: "planner"},
	Form: `{"title": "Export", "fields": [
		{"id": "queue", "type": "single_select", "text": "Which queue?", "help_text": "Redis is also on call.",
		 "options": [{"value": "pg", "label": "Postgres", "description": "No new server"},
		             {"label": "Redis", "description": "Lowest latency"}]},
		{"id": "plan", "type": "review", "text": "Ready?",
		 "content":
		 "Drop the table.\n\nThen a long pause for the replicas to catch up, ÉTÉ or not, and only then the next step."},
		{"id": "bugs", "type": "triage", "text": "Which?", "triage_items": [{"id": "b1", "label": "Slow start"}],
		 "dispositions": ["Fix now", "Ignore"]}]}`,
	Result: `{"status": "answered", "note": "Thanks", "responses": {"queue": "pg", "bugs": {"b1": "Fix now"},
		"plan": {"verdict": "request_changes",
		         "comments": [{"line": 1, "end_line": 1, "text": "Keep a copy", "quote": "Drop the table."}]}}}`,
}

func TestAnAccountHasWordsAndNoKeys(t *testing.T) {
	got := AccountOf(reviewed).Texts()
	want := []string{"Postgres", "Slow start → Fix now", "Request changes\nComment on line 1: Keep a copy", "Thanks"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestASearchSaysWhatItFoundOutOfSight(t *testing.T) {
	account := AccountOf(reviewed)
	for search, want := range map[string]string{
		"":                 "[]",
		"postgres PLANNER": "[]",
		"redis":            "[{not_chosen Redis}]",
		"lowest latency":   "[{not_chosen Redis (Lowest latency)}]",
		"ignore":           "[{not_chosen Ignore}]",
		"copy":             "[{answer Comment on line 1: Keep a copy}]",
		"server":           "[{request No new server}]",
		"thanks r-77":      "[{answer Thanks} {request r-77}]",
		"été":              "[{request …e for the replicas to catch up, ÉTÉ or not, and only then the next…}]",
	} {
		if got := fmt.Sprint(account.Matches(reviewed, search, []string{"Export", "Postgres"})); got != want {
			t.Errorf("%q: got %s, want %s", search, got, want)
		}
	}
}
