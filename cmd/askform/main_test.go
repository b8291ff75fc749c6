package main

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/askform/askform/internal/built"
	"github.com/askform/askform/internal/inbox"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

const decision = "../../schema/examples/decision.json"

func askform(t *testing.T, stdin string, args ...string) (code int, stdout, stderr string) {
	t.Helper()
	var out, errs bytes.Buffer
	code = run(t.Context(), args, strings.NewReader(stdin), &out, &errs)
	return code, out.String(), errs.String()
}

func TestCommands(t *testing.T) {
	t.Setenv("ASKFORM_ASSETS", "")
	t.Setenv("ASKFORM_HOME", t.TempDir())
	for _, c := range []struct {
		args, stdin    string
		code           int
		stdout, stderr string
	}{
		{"validate FORM", "", 0, `{"success":true,"status":"valid"}`, ""},
		{"validate FORM -", `{"queue":"amazon sqs"}`, 0, `"responses":{"queue":"Amazon SQS"},"defaulted":[]`, ""},
		{"validate FORM - --from json", `{"queue":"<Kafka>"}`, 1, `\"<Kafka>\" is not an option`, ""},
		{"validate FORM -", `{"action":"decline"}`, 3, `"status":"declined"`, ""},
		{"validate FORM -", "", 3, `"status":"unanswered"`, ""},
		{"validate FORM -", strings.Repeat(" ", 5<<20), 1, `"code":"too_large"`, ""},
		{"validate -", `{"title":"T"}`, 2, `"stage":"definition"`, ""},
		{"validate - -", "", 2, "", `only one argument can be "-"`},
		{"validate missing.json", "", 2, "", "missing.json"},
		{"validate", "", 2, "", "usage: askform validate FORM [REPLY]"},
		{"validate FORM --from yaml", "", 2, "", `cannot read a reply from "yaml"`},
		{"render FORM --to widget", "", 0, "<template>", ""},
		{"render FORM --assets https://example.com", "", 0, `src="https://example.com/askform.js"`, ""},
		{"render FORM --to page", "", 0, "<!doctype html>", ""},
		{"render FORM --to schema", "", 0, `"additionalProperties": false`, ""},
		{"render FORM --to pdf", "", 2, "", `cannot render to "pdf"`},
		{"validate FORM - --from text", "2\n", 0, `"responses":{"queue":"Redis streams"}`, ""},
		{"validate FORM - --from elicit", `{"action":"accept"}`, 3, `"status":"unanswered"`, ""},
		{"render FORM --to text", "", 0, "( ) 1. A Postgres table (Recommended)", ""},
		{"render FORM --to askuser", "", 0, `"label": "A Postgres table (Recommended)"`, ""},
		{"render FORM --to elicit --protocol 2025-06-18", "", 0, `"enumNames"`, ""},
		{"render FORM --to elicit --protocol 2024", "", 2, "", `protocol "2024"`},
		{"render FORM --to acp --session-id s9", "", 0, `"sessionId": "s9"`, ""},
		{"render FORM --to text --answers -", `{"queue":"Kafka"}`, 0, "You wrote “Kafka”", ""},
		{"render FORM --to widget --answers -", `{"queue":"Amazon SQS"}`, 0, "", "Nothing is left to ask."},
		{"import -", `{"questions":[{"question":"Q?","options":["a","b"]}]}`, 0, `"allow_other": true`, ""},
		{"import -", `{"requestedSchema":{"properties":{"a":{"$ref":"file:///x"}}}}`, 2, "", "never followed"},
		{"render -", "{", 2, `"code":"syntax"`, "line 1, column 2"},
		{"preview --no-open --addr nowhere", "", 2, "", "nowhere"},
		{"ask -", `{"title":"T"}`, 2, `"stage":"definition"`, "The form is invalid"},
		{"ask FORM --id=", "", 2, "", "--id is empty"},
		{"ask FORM --timeout soon", "", 2, "", "such as 90s"},
		{"ask FORM --addr :80", "", 2, "", "loopback only"},
		{"setup", "", 2, "", "usage: askform setup claude|codex|opencode|gemini|copilot|vscode"},
		{"setup codex --hooks", "", 2, "", "Codex has no hook for plans"},
		{"setup opencode --hooks", "", 2, "", "--hooks is for claude and codex only"},
		{"setup claude --hooks=some", "", 2, "", "use plans or all"},
		{"inbox list", "", 0, "[]", ""},
		{"inbox cancel", "", 2, "", "usage: askform inbox cancel ID...|--all"},
		{"inbox cancel k --all", "", 2, "", "usage:"},
		{"inbox cancel k", "", 2, "", `request "k": not found`},
		{"approve", "", 2, "", "needs a tool's name"},
		{"approve --tool sh --detail ls -h", "", 2, "Usage:", "nothing was approved"},
		{"grants revoke --all", "", 0, "", "Revoked 0."},
		{"--version", "", 0, "askform version " + built.Version + " (bundle " + built.Build() + ")", ""},
		{"completion zsh", "", 0, "#compdef askform", ""},
		{"rendr", "", 2, "", "Did you mean this?"},
	} {
		code, stdout, stderr := askform(t, c.stdin, strings.Fields(strings.Replace(c.args, "FORM", decision, 1))...)
		matches := func(got, want string) bool { return strings.Contains(got, want) && (got == "") == (want == "") }
		if code != c.code || !matches(stdout, c.stdout) || !matches(stderr, c.stderr) {
			t.Errorf("%s: got %d, %.300q, %q", c.args, code, stdout, stderr)
		}
	}
}

func TestTheShellIsOfferedOnlyWhatIsAccepted(t *testing.T) {
	t.Setenv("ASKFORM_HOME", t.TempDir())
	offers := func(args ...string) []string {
		_, stdout, _ := askform(t, "", append(append([]string{"__complete"}, args...), "")...)
		values := strings.Fields(stdout)
		if len(values) < 2 {
			t.Fatalf("%v: got %q", args, stdout)
		}
		return values[:len(values)-1] // The last is a directive.
	}
	for _, args := range [][]string{{"render", decision, "--to"}, {"render", decision, "--from"}, {"render", decision, "--to=elicit", "--protocol"}} {
		for _, value := range offers(args...) {
			if code, _, stderr := askform(t, "", append(args, value)...); code != exitOK {
				t.Errorf("%v %s: %s", args, value, stderr)
			}
		}
	}
	err := withInbox(inbox.Options{}, func(in *inbox.Inbox) error {
		_, err := in.Ask(inbox.Question{ID: "release-2.4", Form: schema.Examples()[0].JSON})
		return err
	})
	if ids := offers("inbox", "cancel"); err != nil || !slices.Equal(ids, []string{"release-2.4"}) {
		t.Errorf("got %v, %v", ids, err)
	}
}

func TestAssetsComeFromTheEnvironmentUnlessGiven(t *testing.T) {
	t.Setenv("ASKFORM_ASSETS", "https://example.com/a")
	if _, stdout, _ := askform(t, "", "render", decision); !strings.Contains(stdout, "https://example.com/a/askform.js") {
		t.Errorf("got %s", stdout)
	}
	if _, stdout, _ := askform(t, "", "render", decision, "--assets="); !strings.Contains(stdout, "<template>") {
		t.Errorf("got %s", stdout)
	}
}

func TestSiteOverwritesOnlyItsOwn(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "folder")
	if code, _, _ := askform(t, "{}", "site", dir, "-"); code != exitBadInput {
		t.Errorf("a bad form gave %d", code)
	}
	if _, err := os.Stat(dir); err == nil {
		t.Error("a bad form left files behind")
	}
	for range 2 {
		if code, _, stderr := askform(t, "", "site", dir, decision); code != exitOK {
			t.Fatal(stderr)
		}
	}
	index := filepath.Join(dir, "index.html")
	if err := os.WriteFile(index, []byte("mine"), 0o644); err != nil {
		t.Fatal(err)
	}
	code, _, _ := askform(t, "", "site", dir)
	if kept, _ := os.ReadFile(index); code != exitBadInput || string(kept) != "mine" {
		t.Errorf("another index.html: got %d, %.20q", code, kept)
	}
}

func TestATerminalGetsNoControlCharacters(t *testing.T) {
	form, err := validator.Compile([]byte(`{"title":"T","fields":[{"id":"a\u001b[2J","type":"text_input","text":"Q","pattern":"\u0007"}]}`))
	if err != nil {
		t.Fatal(err)
	}
	for _, reply := range []string{`{"a\u001b[2J":"\u0007\u009b"}`, `{"a\u001b[2J":"\u009b","\u001b":1}`} {
		var text bytes.Buffer
		describe(&text, form.Validate([]byte(reply)))
		if strings.ContainsAny(text.String(), "\x1b\x07\u009b") || !strings.Contains(text.String(), `a\u001b[2J`) {
			t.Errorf("got %q", text.String())
		}
	}
}
