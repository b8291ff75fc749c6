package inbox_test

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/askform/askform/server/inbox"
)

// post calls a route as the page does, and returns the body.
func post(t *testing.T, in *inbox.Inbox, route, body string) string {
	t.Helper()
	page := must(url.Parse(must(in.URL(t.Context()))))
	status, text := send("POST", page.JoinPath(route).String(), body, func(*http.Request) {})
	if status != http.StatusOK {
		t.Fatalf("%s: status %d: %s", route, status, text)
	}
	return text
}

// put starts an approval, and returns once it is open.
func put(ctx context.Context, t *testing.T, in *inbox.Inbox, a inbox.Approval) (id string, decided <-chan inbox.Decision) {
	t.Helper()
	decision := make(chan inbox.Decision, 1)
	go func() { decision <- must(in.Approve(ctx, a)) }()
	for len(decision) == 0 {
		if open := must(in.List()); len(open) > 0 {
			return open[0].ID, decision
		}
		time.Sleep(5 * time.Millisecond)
	}
	t.Fatalf("nobody was asked: %+v", <-decision)
	return "", nil
}

func choose(t *testing.T, in *inbox.Inbox, id, choice string) {
	t.Helper()
	post(t, in, "answer", fmt.Sprintf(`{"id":%q,"reply":"{\"choice\":\"%s\"}"}`, id, choice))
}

// filesWith returns the files under a folder that hold a text.
func filesWith(folder, text string) (paths []string) {
	_ = filepath.WalkDir(folder, func(path string, _ fs.DirEntry, _ error) error {
		if data, _ := os.ReadFile(path); bytes.Contains(data, []byte(text)) {
			paths = append(paths, path)
		}
		return nil
	})
	return paths
}

func TestAPreviewIsShownWhileOpenAndKeptNowhereAfter(t *testing.T) {
	const neighbour, change = "password=marzipan", "+light the oven"
	in := newInbox(t)
	for ending, end := range map[string]func(id string, giveUp func()){
		"allowed":        func(id string, _ func()) { choose(t, in, id, "once") },
		"denied":         func(id string, _ func()) { choose(t, in, id, "deny") },
		"withdrawn":      func(id string, _ func()) { must(in.Withdraw(id)) },
		"chat moved on":  func(string, func()) { must(in.CancelChat("c", "")) },
		"all cancelled":  func(string, func()) { must(in.CancelAll()) },
		"asker gives up": func(_ string, giveUp func()) { giveUp() },
	} {
		ctx, giveUp := context.WithCancel(t.Context())
		id, decided := put(ctx, t, in, inbox.Approval{Tool: "Edit", Chat: "c", Detail: change, Preview: neighbour})
		view := func() string { return post(t, in, "view", fmt.Sprintf(`{"id":%q}`, id)) }
		if open := view(); !strings.Contains(open, neighbour) || strings.Contains(open, change) {
			t.Errorf("%s: the open request does not show the preview in place of the detail", ending)
		}
		end(id, giveUp)
		<-decided
		giveUp()
		if record := view(); strings.Contains(record, neighbour) || !strings.Contains(record, change) {
			t.Errorf("%s: the record does not show the call alone", ending)
		}
		if records := must(in.History(inbox.Filter{Search: id + " oven"})); len(records) != 1 || records[0].Call.Detail != change {
			t.Errorf("%s: got the records %+v", ending, records)
		}
		if paths := filesWith(must(in.Home()), neighbour); paths != nil {
			t.Errorf("%s: the preview is still in %q", ending, paths)
		}
	}
}
