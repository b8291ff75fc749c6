package main

import (
	"bytes"
	"encoding/json"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/askform/askform/internal/inbox"
)

func TestAListedRequestShowsItsSubjectProjectAndAge(t *testing.T) {
	now := time.Date(2030, 1, 2, 12, 0, 0, 0, time.UTC)
	r := inbox.Request{ID: "a-1", Agent: "ops", Title: "Allow Bash?", Subject: "npm test", Project: "billing", AskedAt: now.Add(-3 * time.Hour)}
	for state, adjust := range map[string]func(*inbox.Request){
		"3 h ago, nobody waiting": func(*inbox.Request) {},
		"3 h ago":                 func(r *inbox.Request) { r.Awaited = true },
		"3 h ago, 4 min left":     func(r *inbox.Request) { r.Awaited, r.ExpiresAt = true, now.Add(250*time.Second) },
	} {
		r := r
		adjust(&r)
		if got := describeRequest(r, now); got != "a-1\t2030-01-02 09:00:00\t"+state+"\t\"ops\"\t\"billing\"\t\"Allow Bash?\"\tnpm test" {
			t.Errorf("got %q, want the state %q", got, state)
		}
	}
}

// withRecords leaves an answered question and an open one, "second", in a new store.
func withRecords(t *testing.T) {
	t.Setenv("ASKFORM_HOME", t.TempDir())
	form := []byte(`{"title":"Release","description":"For 2.4","fields":[
		{"id":"notes","type":"textarea","text":"What is new?"},{"id":"n","type":"number","text":"How many?","default":3,"required":false}]}`)
	err := withInbox(inbox.Options{}, func(in *inbox.Inbox) error {
		for id, agent := range map[string]string{"first": "planner", "second": "ops"} {
			if _, err := in.Ask(inbox.Question{ID: id, Agent: agent, Form: form, Message: "From " + agent}); err != nil {
				return err
			}
		}
		url, err := in.URL(t.Context())
		if err != nil {
			return err
		}
		body, _ := json.Marshal(map[string]string{"id": "first", "reply": `{"answers":{"notes":"Faster\nSmaller"},"note":"Ship\nit\u001b[2J"}`})
		response, err := http.Post(strings.Replace(url, "?", "answer?", 1), "", bytes.NewReader(body))
		if err != nil {
			return err
		}
		return response.Body.Close()
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestInboxCommands(t *testing.T) {
	withRecords(t)
	for _, c := range []struct {
		args   string
		code   int
		ids    string
		stderr string
	}{
		{"list", 0, "second", ""},
		{"history", 0, "first", ""},
		{"cancel second", 0, "", "Cancelled 1.\n"},
		{"cancel second", 0, "", "\"second\" was already cancelled.\n"},
		{"cancel first", 2, "", "askform: request \"first\" is already answered\n"},
		{"history", 0, "second first", ""},
		{"history --limit 1", 0, "second", "There are older records: --limit 0 shows all.\n"},
		{"history --agent Planner", 0, "first", ""},
		{"history --search SMALL", 0, "first", ""},
		{"history --search small --agent ops", 0, "", ""},
		{"history --kind approval", 0, "", ""},
		{"history --kind grant", 2, "", "askform: kind \"grant\": use question or approval\n"},
		{"history --limit -1", 2, "", "askform: limit -1: use 0 for no limit, or more\n"},
		{"notify off", 0, "", "Desktop notifications are off.\n"},
		{"notify never", 2, "", "askform: notifications cannot be \"never\": use on or off\n"},
	} {
		code, stdout, stderr := askform(t, "", strings.Fields("inbox "+c.args)...)
		var rows []struct{ ID string }
		_ = json.Unmarshal([]byte(stdout), &rows) // Some print nothing.
		var ids []string
		for _, row := range rows {
			ids = append(ids, row.ID)
		}
		if code != c.code || strings.Join(ids, " ") != c.ids || stderr != c.stderr {
			t.Errorf("%s: got %d, %q, %q", c.args, code, ids, stderr)
		}
	}
}

func TestTheHistoryInWords(t *testing.T) {
	withRecords(t)
	_, stdout, _ := askform(t, "", "inbox", "history")
	var records []inbox.Record
	if err := json.Unmarshal([]byte(stdout), &records); err != nil || len(records) != 1 {
		t.Fatalf("got %s, %v", stdout, err)
	}
	var text bytes.Buffer
	describeHistory(&text, records)
	want := records[0].FinishedAt.Format(time.DateTime) + `  Release: answered (not collected)
  planner · askform · first
  From planner
  For 2.4
  What is new?
    → Faster
      Smaller
  How many?
    → 3 (the default)
  Note: Ship
    it\u001b[2J
`
	if text.String() != want {
		t.Errorf("got\n%s", &text)
	}
}
