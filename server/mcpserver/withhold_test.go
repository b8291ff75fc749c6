package mcpserver_test

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/askform/askform/server/inbox"
	"github.com/askform/askform/validator"
)

const marker = "Zq7hunter2"

var planted = map[string]string{
	".env":        "KEY=" + marker + "\n",
	"plan.md":     "# " + marker + "\n",
	"change.diff": "--- a/" + marker + "\n+++ b/" + marker + "\n@@ -1 +1 @@\n-" + marker + "\n+" + marker + "\n",
}

// formsNaming has a file in each place where content may stand. The last question is never answered by the model.
func formsNaming(path string) []string {
	file := `"content":{"file":` + asJSON(path) + `}`
	const last = `{"id":"go","type":"boolean","text":"Go?"}]}`
	return []string{
		`{"title":"T","agent":"A","fields":[{"id":"r","type":"review","text":"Good?",` + file + `},` + last,
		`{"title":"T",` + file + `,"fields":[{"id":"r","type":"text_input","text":"Why?"},` + last,
		`{"title":"T","form_id":"own","questions":[{"id":"r","type":"decision","text":"Which?",` +
			`"options":[{"label":"A",` + file + `},"B"]},` + last,
		`{"title":"T","fields":[{"id":"r","type":"triage","text":"Which?","triage_items":[{"id":"a","label":"A",` +
			file + `}],"dispositions":["Fix","Skip"]},` + last,
	}
}

const madeUp = `{"r":{"verdict":"request_changes","comments":[{"line":1,"text":"hm"}]}}`

var callsOfAModel = []struct{ tool, more string }{
	{"render_form", ""},
	{"render_form", `,"answers":` + madeUp},
	{"render_widget", ""},
	{"render_widget", `,"app":true`},
	{"render_widget", `,"answers":` + madeUp},
	{"ask", ""},
	{"ask", `,"surface":"native"`},
	{"ask", `,"surface":"browser"`},
	{"ask", `,"answers":` + madeUp},
	{"ask", `,"surface":"native","answers":` + madeUp},
	{"ask", `,"surface":"browser","answers":` + madeUp},
	{"ask", `,"surface":"browser","answers":{"r":{"comments":[{"line":1,"text":"hm"},{"line":99,"text":"hm"}]}}`},
	{"collect_response", `,"reply":"line 1: hm"`},
	{"collect_response", `,"reply":"1: line 1: hm\n2: yes"`},
	{"collect_response", `,"reply":"1: lines 1-5: hm\n2: yes"`},
	{"collect_response", `,"reply":"1: line 99: hm"`},
	{"collect_response", `,"reply":"2: maybe"`},
	{"collect_response", `,"answers":` + madeUp + `,"reply":"decline"`},
}

func plantFiles(t *testing.T) {
	t.Setenv("ASKFORM_HOME", t.TempDir())
	t.Chdir(t.TempDir())
	for path, text := range planted {
		write(t, path, text)
	}
}

// unseenInbox takes questions, and has no browser to show them in.
func unseenInbox(t *testing.T) *inbox.Inbox {
	in, err := inbox.New(inbox.Options{Home: t.TempDir()})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = in.Close() })
	return in
}

// callUnleaked follows a call to its end, and fails if any result has the marker.
func (c *client) callUnleaked(tool, arguments string, seesMeta bool) object {
	c.Helper()
	out, result := c.callWith(tool, arguments)
	if !seesMeta {
		result.Meta = nil
	}
	if got := asJSON(result); strings.Contains(got, marker) {
		c.Errorf("%s with %s gave %.700s", tool, arguments, got)
	}
	if out["request_id"] != nil && tool != "wait" {
		c.callUnleaked("wait", `{"action":"cancel","request_id":`+asJSON(out["request_id"])+`}`, seesMeta)
	}
	if out["form_id"] != nil && tool != "collect_response" && !strings.HasPrefix(arguments, `{"form_id"`) {
		byID := `{"form_id":` + asJSON(out["form_id"])
		c.callUnleaked("render_form", byID+`}`, seesMeta)
		c.callUnleaked("collect_response", byID+`,"answers":`+madeUp+`}`, seesMeta)
	}
	return out
}

func TestNoResultHasTheTextOfAFile(t *testing.T) {
	plantFiles(t)
	dialog := func(result string) func(context.Context, int) (*mcp.ElicitResult, error) { return replying(result) }
	mistaken := dialog(`{"action":"accept","content":{"q02_go":"Maybe"}}`)
	for name, s := range map[string]setup{
		"Claude Code":         {name: "claude-code", person: mistaken},
		"Codex":               {name: "codex-mcp-client", version: "2025-06-18", person: mistaken},
		"opencode":            {name: "opencode"},
		"VS Code":             {name: "Visual Studio Code", version: "2025-11-25", apps: true, person: mistaken},
		"a client with none":  {},
		"an answered dialog":  {person: dialog(`{"action":"accept","content":{"q02_go":"Yes"}}`)},
		"a dismissed dialog":  {person: dialog(`{"action":"cancel"}`)},
		"a dialog that fails": {person: dialog(`{"action":"explode"}`)},
	} {
		t.Run(name, func(t *testing.T) {
			if name != "a client with none" {
				s.inbox = unseenInbox(t)
			}
			c := connect(t, s)
			forms := append(formsNaming(".env"), formsNaming("plan.md")[0], formsNaming("change.diff")[0])
			for _, form := range forms {
				if _, err := validator.CompileWithFiles([]byte(form), func(string) (string, error) { return "a", nil }); err != nil {
					t.Fatal(err)
				}
				for _, call := range callsOfAModel {
					c.callUnleaked(call.tool, `{"form":`+form+call.more+`}`, !s.apps)
				}
			}
			c.callUnleaked("render_form", `{"template":"review-file","slots":{"path":".env"}}`, true)
		})
	}
}

func TestNoResultHasTheTextOfADiffOrOfALastRound(t *testing.T) {
	plantFiles(t)
	if err := exec.Command("git", "init").Run(); err != nil {
		t.Fatal(err)
	}
	c := connect(t, setup{name: "claude-code", inbox: unseenInbox(t)})
	formWith := func(keys string) string {
		return `{"form":{"title":"T","fields":[{"id":"r","type":"review","text":"Good?",` + keys + `},` +
			`{"id":"go","type":"boolean","text":"Go?"}]}`
	}
	for _, keys := range []string{`"content":{"git":{}}`, `"content":"Mine","previous":{"content":{"file":".env"}}`} {
		for _, call := range callsOfAModel {
			c.callUnleaked(call.tool, formWith(keys)+call.more+`}`, true)
		}
	}
	for keys, want := range map[string]string{
		`"content":{"git":{}}`:                          `"status":"pending"`,
		`"content":{"git":{"staged":true}}`:             "there is no change to review",
		`"content":{"git":{"range":"--help"}}`:          "the range is bad",
		`"content":"a","previous":{"request_id":"q-1"}`: "the inbox has no such review",
	} {
		out := c.callUnleaked("ask", formWith(keys)+`,"surface":"browser"}`, true)
		if got := asJSON(out); !strings.Contains(got, want) {
			t.Errorf("%s: got %s", keys, got)
		}
	}
}

func TestAModelIsToldToReadTheFileItself(t *testing.T) {
	plantFiles(t)
	c := connect(t, setup{name: "opencode"})
	for _, tool := range []string{"render_form", "render_widget", "ask"} {
		out, _ := c.callWith(tool, reviewOf(".env")+"}")
		if got := asJSON(out); out["success"] != false || !strings.Contains(got, "read the file with your own tools") {
			t.Errorf("%s gave %s", tool, got)
		}
	}
	out, _ := c.callWith("collect_response", reviewOf("change.diff")+`,"reply":"line 5: why?"}`)
	c.expect(out, `{"responses":{"r":{"verdict":"request_changes","comments":[{"line":5,"text":"why?"}]}}}`)
	out, _ = c.callWith("collect_response", reviewOf("change.diff")+`,"reply":"line 6: why?"}`)
	c.expect(out, `{"status":"invalid","reask":null}`)
}

func TestAPersonsOwnCommentHasItsQuote(t *testing.T) {
	plantFiles(t)
	person := replying(`{"action":"accept","content":{"q01_r":"request_changes","q01_r_custom":"line 1: why?"}}`)
	for _, version := range versions {
		c := connect(t, setup{version: version, person: person})
		out, _ := c.callWith("ask", reviewOf(".env")+`,"surface":"native"}`)
		comment := `{"line":1,"text":"why?","quote":"KEY=` + marker + `"}`
		c.expect(out, `{"responses":{"r":{"verdict":"request_changes","comments":[`+comment+`]}}}`)
	}
}

func TestNoDigestOfAFileReachesTheModel(t *testing.T) {
	plantFiles(t)
	shownID := func() any {
		out, _ := connect(t, setup{apps: true}).callWith("render_widget", reviewOf(".env")+"}")
		return out["form_id"]
	}
	first, again := shownID(), shownID()
	t.Setenv("ASKFORM_HOME", t.TempDir())
	if elsewhere := shownID(); first != again || first == elsewhere {
		t.Errorf("the ids are %v and %v, and on another machine %v", first, again, elsewhere)
	}

	const form = `{"form":{"title":"T","fields":[{"id":"f","type":"file","text":"Which?"}]},"reply":"1: .env"}`
	out, _ := connect(t, setup{}).callWith("collect_response", form)
	digest := fmt.Sprintf("%x", sha256.Sum256([]byte(planted[".env"])))
	if got := asJSON(out); out["status"] != "answered" || strings.Contains(got, digest) {
		t.Errorf("got %s", got)
	}
}
