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

	"github.com/askform/askform/internal/inbox"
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

// put starts an approval, and returns its id once it is open.
func put(ctx context.Context, t *testing.T, in *inbox.Inbox, a inbox.Approval) (string, <-chan inbox.Decision) {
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
		"withdrawn":      func(id string, _ func()) { must(in.Cancel(id)) },
		"chat moved on":  func(string, func()) { must(in.CancelChat("c", "", "moved_on")) },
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
		records := must(in.History(inbox.Filter{Search: id + " oven"}))
		if len(records) != 1 || records[0].Call.Detail != change {
			t.Errorf("%s: got the records %+v", ending, records)
		}
		if paths := filesWith(must(in.Home()), neighbour); paths != nil {
			t.Errorf("%s: the preview is still in %q", ending, paths)
		}
	}
}

func grant(t *testing.T, in *inbox.Inbox, a inbox.Approval) inbox.Grant {
	t.Helper()
	a.Remember = inbox.Always
	id, decided := put(t.Context(), t, in, a)
	choose(t, in, id, "always")
	<-decided
	grants := must(in.Grants())
	return grants[len(grants)-1]
}

// passes reports whether a call is allowed with nobody asked.
func passes(t *testing.T, in *inbox.Inbox, a inbox.Approval) bool {
	ctx, giveUp := context.WithCancel(t.Context())
	giveUp()
	return must(in.Approve(ctx, a)).Approved
}

// projects makes two folders, and gives their real paths.
func projects(t *testing.T) (bakery, forge string) {
	return must(filepath.EvalSymlinks(t.TempDir())), must(filepath.EvalSymlinks(t.TempDir()))
}

func link(t *testing.T, target, path string) string {
	t.Helper()
	if err := os.Symlink(target, path); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAGrantHoldsInTheWorkingFolderUnlessAnyIsAskedFor(t *testing.T) {
	in := newInbox(t)
	bakery, forge := projects(t)
	here, anywhere := inbox.Approval{Tool: "oven"}, inbox.Approval{Tool: "oven", AnyFolder: true}
	t.Chdir(bakery)
	if g := grant(t, in, here); g.Folder != bakery || !passes(t, in, here) || passes(t, in, anywhere) {
		t.Errorf("the grant %+v does not hold in its folder alone", g)
	}
	if g := grant(t, in, anywhere); g.Folder != "" {
		t.Errorf("got %+v", g)
	}
	t.Chdir(forge)
	if passes(t, in, here) || !passes(t, in, anywhere) {
		t.Error("in another project, only the call for any folder should pass")
	}
}

func TestAGrantCoversTheFolderThatALinkLeadsTo(t *testing.T) {
	in := newInbox(t)
	bakery, forge := projects(t)
	current := link(t, bakery, filepath.Join(t.TempDir(), "current"))
	at := func(folder string) inbox.Approval { return inbox.Approval{Tool: "oven", Folder: folder} }
	if g := grant(t, in, at(current)); g.Folder != bakery {
		t.Errorf("got the folder %q", g.Folder)
	}
	if g := grant(t, in, at(current+"/not/yet/")); g.Folder != bakery+"/not/yet" {
		t.Errorf("got the folder %q", g.Folder)
	}
	t.Chdir(current)
	for _, folder := range []string{"", bakery, current, current + "/../" + filepath.Base(bakery), current + "/not/.."} {
		if !passes(t, in, at(folder)) {
			t.Errorf("%q is the granted folder, and does not pass", folder)
		}
	}
	if err := os.Remove(current); err != nil {
		t.Fatal(err)
	}
	if passes(t, in, at(link(t, forge, current))) {
		t.Error("the grant has followed the link to another folder")
	}
}

func TestAFolderThatCannotBeToldAsksNobody(t *testing.T) {
	in, folder := newInbox(t), t.TempDir()
	for want, a := range map[string]inbox.Approval{
		"not both":       {Folder: folder, AnyFolder: true},
		"absolute":       {Folder: "bakery"},
		"no such file":   {Folder: link(t, "gone", folder+"/broken") + "/below"},
		"too many links": {Folder: link(t, "loop", folder+"/loop")},
	} {
		a.Tool = "oven"
		if _, err := in.Approve(t.Context(), a); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestEachUseOfAGrantIsRecorded(t *testing.T) {
	in := newInbox(t)
	g := grant(t, in, inbox.Approval{Tool: "oven", Subject: "light"})
	if g.Uses != 0 || !g.UsedAt.IsZero() {
		t.Errorf("the answer that made the grant counts as a use: %+v", g)
	}
	for _, detail := range []string{"180 degrees", "900 degrees"} {
		a := inbox.Approval{Tool: "oven", Subject: "light", Detail: detail, Agent: "baker", Preview: "marzipan"}
		passes(t, in, a)
	}
	used := must(in.Grants())[0]
	must(in.RevokeAll())

	records := must(in.History(inbox.Filter{Search: g.ID, Agent: "baker", Kind: "approval"}))
	if len(records) != 2 || used.Uses != 2 || !used.UsedAt.Equal(records[0].FinishedAt) {
		t.Fatalf("got %+v, with the records %+v", used, records)
	}
	want := inbox.Call{Tool: "oven", Subject: "light", Folder: g.Folder, Detail: "900 degrees"}
	if r := records[0]; r.Outcome != "allowed" || r.Grant != g.ID || r.Scope != inbox.Always || *r.Call != want {
		t.Errorf("got %+v", r)
	}
	if paths := filesWith(must(in.Home()), "marzipan"); paths != nil {
		t.Errorf("a preview that nobody saw is in %q", paths)
	}
}
