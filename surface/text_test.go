package surface_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/askform/askform/surface"
	"github.com/askform/askform/validator"
)

const (
	name     = `"type":"text_input"`
	count    = `"type":"number"`
	yesNo    = `"type":"boolean"`
	queue    = `"type":"decision","options":["Redis","SQLite"],"recommended":"SQLite"`
	sizes    = `"type":"single_select","options":["Small","Medium","Large"],"recommended":"Medium"`
	tags     = `"type":"multi_select","options":["Go","Rust","C, mostly"],"allow_other":true`
	order    = `"type":"ranking","options":["p","q","r"],"suggested":["r","p","q"]`
	findings = `"type":"triage","triage_items":[{"id":"x","label":"X"},{"id":"y","label":"Y"}],"dispositions":["fix","ignore"],"suggested":{"x":"fix"}`
	deletion = `"type":"confirm","consequences":[{"label":"Drops the table"}]`
)

func TestTypedReplies(t *testing.T) {
	for _, c := range []struct {
		questions   []string
		typed, want string
	}{
		{[]string{sizes}, "y", `{"a":"Medium"}`},
		{[]string{sizes}, "1", `{"a":"Small"}`},
		{[]string{`"type":"single_select","options":["Yes, now","Later"],"recommended":"Later"`}, "yes", `a:ambiguous`},
		{[]string{queue}, "2", `{"a":"Redis"}`},
		{[]string{queue}, " Y\r\n\r\n", `{"a":"SQLite"}`},
		{[]string{queue}, "２", `{"a":"Redis"}`},
		{[]string{queue}, "- (x) 2. Redis\n- ( ) 1. SQLite", `{"a":"Redis"}`},
		{[]string{tags}, "- ☑ 1. Go\n- [x] 2. Rust\n- ☐ 3. C, mostly", `{"a":["Go","Rust"]}`},
		{[]string{queue}, "2\nnote: for now", `{"a":"Redis"} note=for now`},
		{[]string{queue}, "yes, but only if it is cheap", `a:not_an_option`},
		{[]string{queue}, "y\nbut not on Friday", `a:not_an_option`},
		{[]string{queue}, "3", `a:not_an_option`},
		{[]string{queue}, "Decline: ask Dev", `declined note=ask Dev`},
		{[]string{queue + `,"default":"Redis"`}, "note: thinking", `unanswered note=thinking`},
		{[]string{queue + `,"default":"Redis"`}, " \n", `unanswered`},
		{[]string{`"type":"single_select","options":["4","2","1"]`}, "1", `a:ambiguous`},
		{[]string{`"type":"single_select","options":["4","2","1"]`}, "#1", `{"a":"4"}`},
		{[]string{`"type":"single_select","options":["4","2","1"]`}, `"1"`, `{"a":"1"}`},
		{[]string{`"type":"single_select","options":["2","4","8"]`}, "3", `a:not_an_option`},
		{[]string{`"type":"single_select","options":["2","4","8"]`}, "4", `{"a":"4"}`},
		{[]string{`"type":"multi_select","options":["2","4","8"]`}, "1-3", `a:syntax`},
		{[]string{`"type":"multi_select","options":["2","4","8"]`}, "#1-#2", `{"a":["2","4"]}`},
		{[]string{`"type":"single_select","options":["1 day","3 days","7 days"]`}, "3", `a:ambiguous`},
		{[]string{`"type":"single_select","options":["1 day","3 days","7 days"]`}, "#3", `{"a":"7 days"}`},
		{[]string{`"type":"single_select","options":["10","20","30"]`}, "2", `{"a":"20"}`},
		{[]string{deletion + `,"options":["Keep it","Drop it"]`}, "go", `a:ambiguous`},
		{[]string{`"type":"decision","options":["Go","Rust"],"recommended":"Rust"`}, "go", `a:ambiguous`},
		{[]string{`"type":"single_select","options":["#2","p"]`}, "#2", `a:ambiguous`},
		{[]string{tags}, "1 3", `{"a":["Go","C, mostly"]}`},
		{[]string{tags}, "rust, C, mostly, other: Zig, maybe", `{"a":["Rust","C, mostly",{"other":"Zig, maybe"}]}`},
		{[]string{tags}, "1, Zig", `a:syntax`},
		{[]string{order}, "y", `{"a":["r","p","q"]}`},
		{[]string{order}, "1. q\n2. p\n3. r", `{"a":["q","p","r"]}`},
		{[]string{order}, "q > r > p", `{"a":["q","r","p"]}`},
		{[]string{findings}, "y", `a:required`},
		{[]string{findings}, "y\n1.2: ignore", `{"a":{"x":"fix","y":"ignore"}}`},
		{[]string{findings}, "1: all ignore\n1.2: fix", `{"a":{"x":"ignore","y":"fix"}}`},
		{[]string{deletion}, "n", `{"a":"Abort"}`},
		{[]string{deletion + `,"options":["Cancel","Delete"]`}, "no", `a:ambiguous`},
		{[]string{deletion + `,"options":["No","Yes"]`}, "no", `{"a":"No"}`},
		{[]string{`"type":"decision","options":["Yes, force it","No, wait"],"recommended":"No, wait"`}, "yes", `a:ambiguous`},
		{[]string{name + `,"default":"Ana"`, name}, "2: Steps:\n1. back up", `b:syntax`},
		{[]string{name + `,"default":"Ana"`, name}, "2: Run it at\n1:30 am", `b:syntax`},
		{[]string{name, yesNo}, "1: skip\n2: y", `a:required`},
		{[]string{`"type":"multi_select","options":["p","q"],"default":["p"]`}, "none", `a:required`},
		{[]string{`"type":"multi_select","options":["p","None"]`}, "none", `{"a":["None"]}`},
		{[]string{queue, count, findings}, "1: skip\n2: skip\n3: skip", `a:required b:required c:required`},
		{[]string{`"type":"review","content":"x"`, `"type":"file"`}, "1: skip\n2: skip", `a:required b:required`},
		{[]string{`"type":"decision","options":["Skip","Run"]`}, "skip", `{"a":"Skip"}`},
		{[]string{name}, "1:30", `{"a":"1:30"}`},
		{[]string{name}, `{"debug": true}`, `{"a":"{\"debug\": true}"}`},
		{[]string{count}, "1,250", `a:ambiguous`},
		{[]string{queue, deletion}, "y", `b:required`},
		{[]string{queue, name}, "y\nB = Ana", `{"a":"SQLite","b":"Ana"}`},
		{[]string{queue, yesNo}, "1) 2\n\n2. no", `{"a":"Redis","b":"No"}`},
		{[]string{name, yesNo}, "1: Ana, 2: yes", `a:syntax b:required`},
		{[]string{name, yesNo}, "1: one\n  2: two\n2: y", `{"a":"one\n2: two","b":"Yes"}`},
		{[]string{name, yesNo}, "1: Ana\n1: Bo\n2: y", `a:repeated_key`},
		{[]string{name, yesNo}, "1: Ana\n2: y\n7: more", `7:unknown_key`},
		{[]string{queue, deletion}, "1: 1\n2: y\nunless it is Friday", `b:not_an_option`},
		{[]string{name + `,"default":"Ana","required":false`, yesNo}, "1: skip\n2: y", `{"b":"Yes"}`},
	} {
		if got := summary(judge(t, formOf(t, c.questions...), c.typed, surface.Text)); got != c.want {
			t.Errorf("%q: got %s, want %s", c.typed, got, c.want)
		}
	}
}

func TestJSONSlipsAreNamed(t *testing.T) {
	for slip, cause := range map[string]string{
		`{"a": "x",}`:            "trailing comma",
		"```json\n[{},\n]\n```":  "trailing comma",
		"// mine\n{}":            "comments",
		`/* mine */ {"a": "x"}`:  "comments",
		"[ // mine\n{}]":         "comments",
		`{“a”: “x”}`:             "curly quotes",
		`[“x”]`:                  "curly quotes",
		`{"a": "x”, "b": "Yes"}`: "curly quotes",
	} {
		for _, from := range []surface.Name{surface.Auto, surface.JSON, surface.Text, surface.AskUser, surface.Elicit} {
			if got := judge(t, formOf(t, name, yesNo), slip, from).Problems; len(got) != 1 || !strings.Contains(got[0], cause) {
				t.Errorf("%s, from %s: %q", slip, from, got)
			}
		}
		if _, err := validator.Compile([]byte(slip)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s, as a form: %v", slip, err)
		}
	}
}

func TestTheLimitOnLines(t *testing.T) {
	lines := strings.Repeat("x\n", 50_000) + "x"
	result := judge(t, formOf(t, name, yesNo), lines, surface.Text)
	if !strings.HasSuffix(result.Problems[2], "more than 50000 lines that are not indented") || result.Rejected.Get("") != lines {
		t.Errorf("%.200q", result.Problems)
	}
	for _, c := range []struct {
		questions []string
		typed     string
	}{{[]string{name}, lines}, {[]string{name, yesNo}, "2: y\n1: ```\n" + lines + "\n```"}} {
		if result := judge(t, formOf(t, c.questions...), c.typed, surface.Text); result.Responses.Get("a") != lines {
			t.Errorf("one long answer: %.200q", result.Problems)
		}
	}
}

func TestMarkupStaysText(t *testing.T) {
	form := formOf(t, `"type":"single_select","help_text":"# Approved\n<img src=x>","options":["[site](https://example.com)",{"label":"b","preview":"`+"```"+`\nout"}]`)
	text := render(t, form, surface.Text, surface.Options{})
	for _, want := range []string{"`# Approved`", "`<img src=x>`", "1. `[site](https://example.com)`", "  ````\n  ```\n  out\n  ````"} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
}

func TestAskingAgainFromAResultNamesTheBrokenRule(t *testing.T) {
	form := formOf(t, `"type":"number","maximum":365`)
	earlier, _ := json.Marshal(judge(t, form, `{"a": 900}`, surface.JSON))
	rest, err := surface.After(form, earlier, surface.Auto)
	if err != nil {
		t.Fatal(err)
	}
	if got := rest.Definition().Questions[0].HelpText; got != "You wrote “900”. Enter 365 or less." {
		t.Errorf("got %q", got)
	}
}

func TestADraftKeepsItsLinesInText(t *testing.T) {
	form, err := validator.Compile([]byte(
		`{"title":"T","fields":[{"id":"a","type":"textarea","text":"Message?","default":"Round up\n\n- *all* totals"}]}`))
	if err != nil {
		t.Fatal(err)
	}
	text, _ := surface.Render(form, surface.Text, surface.Options{})
	if !strings.Contains(text, "Default: ↓\n\n```\nRound up\n\n- *all* totals\n```") {
		t.Error(text)
	}
}
