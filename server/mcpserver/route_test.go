package mcpserver_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/askform/askform/server/inbox"
	"github.com/askform/askform/server/mcpserver"
)

const claude, codex, opencode = "claude-code", "codex-mcp-client", "opencode"

func newInbox(t *testing.T, browserStarts bool) *inbox.Inbox {
	in, err := inbox.New(inbox.Options{Home: t.TempDir(), Open: func(string) bool { return browserStarts }})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = in.Close() })
	return in
}

func formOf(fields ...string) string {
	return `{"form":{"title":"T","fields":[` + strings.Join(fields, ",") + `]}}`
}

func (c *client) surfaceOf(out object) string {
	switch {
	case len(c.shown) > 0:
		return "dialog"
	case out["status"] == "pending":
		return "inbox"
	case out["batches"] != nil && out["ask_in_chat"] != nil:
		return "tool and chat"
	case out["batches"] != nil:
		return "tool"
	case out["text"] != nil:
		return "text"
	}
	return fmt.Sprint(out)
}

func TestAFormGoesWhereAllOfItCanBeRead(t *testing.T) {
	const (
		short    = `{"id":"a","type":"boolean","text":"Ship it?"}`
		followUp = `{"id":"b","type":"text_input","text":"Which tag?","show_if":{"field":"a","in":["Yes"]}}`
		confirm  = `{"id":"c","type":"confirm","text":"Purge?","consequences":[{"label":"Deletes 1.2M invoices, with no backup"}]}`
		typed    = `{"id":"d","type":"text_input","text":"Which tag?"}`
		indented = `{"id":"e","type":"single_select","text":"Which?","options":[{"label":"x","preview":"if a:\n  b()"},"y"]}`
	)
	long := `{"id":"f","type":"boolean","text":"Go?","help_text":"` + strings.Repeat("word ", 250) + `"}`
	longFollowUp := strings.Replace(followUp, "Which tag?", strings.Repeat("Which tag? ", 9), 1)
	wide := strings.Replace(short, "Ship it?", strings.Repeat("語", 30), 1)
	for _, want := range []struct {
		host          string
		prefer        mcpserver.Place
		fields        []string
		with, without string // a browser
	}{
		{claude, "", []string{short, followUp}, "dialog", "dialog"},
		{claude, "", []string{short, longFollowUp}, "tool", "tool"},
		{claude, "", []string{wide}, "tool", "tool"},
		{claude, "", []string{confirm}, "tool", "tool"},
		{claude, "", []string{confirm, typed}, "inbox", "tool and chat"},
		{claude, "", []string{long}, "tool", "tool"},
		{claude, "", []string{strings.Replace(long, "word ", strings.Repeat("word ", 200), 1)}, "inbox", "text"},
		{claude, mcpserver.Browser, []string{short}, "inbox", "dialog"},
		{claude, mcpserver.Browser, []string{confirm}, "inbox", "tool"},
		{codex, "", []string{confirm, typed}, "dialog", "dialog"},
		{codex, "", []string{indented}, "inbox", "text"},
		{codex, "", []string{long}, "inbox", "text"},
		{codex, "", []string{`{"id":"r","type":"progress","text":"On track","progress_items":[{"label":"x","status":"done"}]}`}, "inbox", "text"},
		{opencode, "", []string{short}, "tool", "tool"},
		{opencode, "", []string{confirm}, "inbox", "text"},
		{"unknown", "", []string{long}, "dialog", "dialog"},
		{"unknown", mcpserver.Browser, []string{short}, "inbox", "dialog"},
	} {
		for browser, surface := range map[bool]string{true: want.with, false: want.without} {
			c := connect(t, setup{name: want.host, prefer: want.prefer, inbox: newInbox(t, browser), person: replying(`{"action":"cancel"}`)})
			out, _ := c.callWith("ask", formOf(want.fields...))
			if got := c.surfaceOf(out); got != surface || out["success"] != false {
				t.Errorf("%+v, with a browser %v: got %s", want, browser, got)
			}
		}
	}
}

func TestAFormGoesWhereItCostsThePersonLeast(t *testing.T) {
	numbered := func(count int, format string) string {
		entries := make([]string, count)
		for i := range entries {
			entries[i] = fmt.Sprintf(format, i)
		}
		return strings.Join(entries, ",")
	}
	ticks := func(count int) string {
		return `{"id":"a","type":"multi_select","text":"Which?","options":[` + numbered(count, `"o%d"`) + `]}`
	}
	triage := func(count int) string {
		return `{"id":"a","type":"triage","text":"Do?","dispositions":["Fix","Skip"],"triage_items":[` +
			numbered(count, `{"id":"i%[1]d","label":"Item %[1]d"}`) + `]}`
	}
	number := func(text string) string {
		return `{"id":"a","type":"number","text":"` + text + `","minimum":1,"maximum":365,"default":30}`
	}
	const away, yesOrNo = "inbox or text", `{"id":"q%[1]d","type":"boolean","text":"Do %[1]d?"}`
	for _, want := range []struct{ name, fields, claude, codex, opencode string }{
		{"a short list", ticks(4), "dialog", "dialog", away},
		{"a long list", ticks(9), away, away, away},
		{"a short triage", triage(3), "dialog", "dialog", away},
		{"a long triage", triage(9), away, away, away},
		{"a draft", `{"id":"a","type":"textarea","text":"Message?","default":"Fix it"}`, away, away, away},
		{"a draft line", `{"id":"a","type":"text_input","text":"Subject?","default":"Round it all up"}`, away, away, away},
		{"a number", number(strings.Repeat("How many days? ", 8)), "dialog", "dialog", "text"},
		{"a number at length", number(strings.Repeat("How many days? ", 20)), "text", "dialog", "text"},
		{"a dozen questions", numbered(12, yesOrNo), "dialog", "inbox or dialog", away},
		{"two dozen", numbered(24, yesOrNo), "inbox or dialog", "inbox or dialog", away},
	} {
		for host, surfaces := range map[string]string{claude: want.claude, codex: want.codex, opencode: want.opencode} {
			var got []string
			for _, browser := range []bool{true, false} {
				c := connect(t, setup{name: host, inbox: newInbox(t, browser), person: replying(`{"action":"cancel"}`)})
				out, _ := c.callWith("ask", formOf(want.fields))
				got = append(got, c.surfaceOf(out))
			}
			if strings.Join(slices.Compact(got), " or ") != surfaces {
				t.Errorf("%s in %s: got %q, want %s", want.name, host, got, surfaces)
			}
		}
	}
}

func TestALoneFieldKeepsEveryWordInClaudeCodesDialog(t *testing.T) {
	const text = "For how many days should the old exports be kept in the bucket?"
	c := connect(t, setup{name: claude, person: replying(`{"action":"accept","content":{"q01_a":7}}`)})
	out, _ := c.callWith("ask", formOf(`{"id":"a","type":"number","text":"`+text+`","help_text":"By law.","default":30}`))
	c.expect(out, `{"responses":{"a":7}}`)
	const field = `{"default":30,"description":"By law. · Default: 30","title":"Your answer","type":"number"}`
	if c.shown[0].Message != "T\n"+text || !strings.Contains(asJSON(c.shown[0]), field) {
		t.Error(asJSON(c.shown))
	}
}

func TestALongTriageIsAskedAgainInTheChat(t *testing.T) {
	for count, want := range map[int]bool{9: true, 10: false} {
		var items []string
		for i := range count {
			items = append(items, fmt.Sprintf(`{"id":"i%[1]d","label":"Item %[1]d"}`, i))
		}
		form := formOf(`{"id":"a","type":"triage","text":"Do?","dispositions":["Fix","Skip"],"triage_items":[` +
			strings.Join(items, ",") + `]}`)
		out, _ := connect(t, setup{name: claude}).callWith("collect_response", `{"reply":"1.1: Fix",`+form[1:])
		reask := out["reask"].(object)
		if hasBatches := len(reask["batches"].([]any)) > 0; hasBatches != want || (reask["text"] == "") != want {
			t.Errorf("%d items: %v", count, reask)
		}
	}
}

// Only a whole form in one call can be checked by a hook, and only one pick needs no check at all.
func TestTheModelIsSparedACallOnlyWhereThatIsSafe(t *testing.T) {
	const help = `"help_text":"This is a sentence that is too wide for the dialog to show."`
	pick := func(id string, options string) string {
		return `{"id":"` + id + `","type":"single_select","text":"` + id + `?",` + help + `,"options":[` + options + `]}`
	}
	const confirm = `{"id":"c","type":"confirm","text":"Purge?",` + help + `,"consequences":[{"label":"No backup"}]}`
	two := pick("a", `"x","y"`) + "," + pick("b", `"x","y"`)
	for _, want := range []struct {
		name, host, fields, more string
		byHook, byModel          bool
	}{
		{"one pick", claude, pick("a", `"x","y"`), "", true, true},
		{"one pick, and no hooks", opencode, pick("a", `"x","y"`), "", false, true},
		{"a pick on two pages", claude, pick("a", `"v","w","x","y","z"`), "", true, false},
		{"an approval", claude, confirm, "", true, false},
		{"two picks", claude, two, "", true, false},
		{"the rest of a form", claude, two, `"answers":{"a":"x"},`, false, false},
		{"partly typed", claude, confirm + `,{"id":"t","type":"text_input","text":"Tag?"}`, "", false, false},
	} {
		c := connect(t, setup{name: want.host, inbox: newInbox(t, false), person: replying(`{"action":"cancel"}`)})
		out, _ := c.callWith("ask", "{"+want.more+formOf(want.fields)[1:])
		c.expect(out, `{"success":false,"status":"unanswered","action":"hand_back"}`)
		next := out["next"].(string)
		byHook := strings.Contains(asJSON(out["batches"]), `"source":"askform-`)
		if byHook != want.byHook || strings.Contains(next, "go on with that option") != want.byModel {
			t.Errorf("%s: %v", want.name, out)
		}
	}
}

func TestAProblemIsWordedOnce(t *testing.T) {
	out, _ := connect(t, setup{}).callWith("render_form", formOf(`{"id":"a","type":"boolen","text":"Go?"}`))
	problems, first := asJSON(out["problems"]), out["errors"].([]any)[0].(object)
	if !strings.Contains(problems, "boolen") || first["message"] != nil || first["path"] != "/fields/0/type" {
		t.Error(out)
	}
}

func TestContentGoesWhereItIsAllInSight(t *testing.T) {
	const image = "![Rows](data:image/png;base64,AAAA)"
	pick := func(content string) string {
		return asJSON(object{"id": "a", "type": "boolean", "text": "Ship it?", "content": content})
	}
	onOption := asJSON(object{"id": "a", "type": "single_select", "text": "Which?", "options": []any{object{"label": "x", "content": image}, "y"}})
	const review = `{"id":"r","type":"review","text":"Go?","content":"One line"}`
	for _, want := range []struct {
		host, surface, field string
		with, without        string // a browser
	}{
		{claude, "auto", pick("if a:\n    b()"), "tool", "tool"},
		{claude, "native", pick("if a:\n    b()"), "tool", "tool"},
		{claude, "auto", pick(" "), "dialog", "dialog"},
		{claude, "auto", pick("if a {\n\tb()\n}"), "inbox", "text"},
		{claude, "auto", pick(strings.Repeat("line\n", 8)), "tool", "tool"},
		{claude, "auto", pick(strings.Repeat("line\n", 9)), "inbox", "text"},
		{claude, "auto", pick(strings.Repeat("word ", 150)), "inbox", "text"},
		{claude, "auto", pick(strings.Repeat("語", 350)), "inbox", "text"},
		{claude, "auto", pick(image), "inbox", "text"},
		{claude, "auto", onOption, "inbox", "text"},
		{claude, "auto", pick("`" + image + "`"), "tool", "tool"},
		{claude, "auto", review, "inbox", "text"},
		{codex, "auto", pick("One line"), "inbox", "text"},
		{codex, "native", review, "inbox", "text"},
		{"unknown", "auto", review, "inbox", "text"},
		{"unknown", "native", review, "dialog", "dialog"},
		{"unknown", "auto", onOption, "inbox", "text"},
		{"unknown", "native", onOption, "inbox", "text"},
	} {
		for browser, surface := range map[bool]string{true: want.with, false: want.without} {
			c := connect(t, setup{name: want.host, inbox: newInbox(t, browser), person: replying(`{"action":"cancel"}`)})
			out, _ := c.callWith("ask", `{"surface":"`+want.surface+`",`+formOf(want.field)[1:])
			next, _ := out["next"].(string)
			warns := surface == "text" && (want.field == onOption || want.field == pick(image))
			if got := c.surfaceOf(out); got != surface || strings.Contains(next, "cannot see") != warns {
				t.Errorf("%+v, with a browser %v: got %s, and %q", want, browser, got, next)
			}
		}
	}
}

func TestAFailedBrowserIsNotCountedOn(t *testing.T) {
	c := connect(t, setup{name: opencode, inbox: newInbox(t, false)})
	for range 2 {
		if got := c.surfaceOf(c.call("ask", "")); got != "text" {
			t.Error(got)
		}
	}
	out := c.call("ask", `,"surface":"browser"`)
	if next := out["next"].(string); out["status"] != "pending" || !strings.Contains(next, "no browser shows it") || strings.Contains(next, "waiting in") {
		t.Error(out)
	}
}

func TestAFormHandedBackIsAnsweredByTheToolsSentence(t *testing.T) {
	c := connect(t, setup{name: claude, person: replying(good)})
	out, _ := c.callWith("ask", `{"form":{"title":"Queue","agent":"planner","fields":[{"id":"q","type":"decision","text":"Which queue?",
		"options":[{"label":"Redis","value":"r","description":"One more server to run"},"Postgres"],"recommended":"r","rationale":"It is there already."}]}}`)
	question := out["batches"].([]any)[0].(object)["questions"].([]any)[0].(object)["question"].(string)
	if !strings.HasPrefix(question, "Which queue?\n\nQueue\n\n") {
		t.Errorf("no title in %q", question)
	}
	collect := func(answer string) (object, int) {
		sentence := `Your questions have been answered: "` + question + `"="` + answer + `". You can now continue with these answers in mind.`
		result, _ := c.callWith("collect_response", asJSON(object{"form_id": out["form_id"], "reply": sentence}))
		return result, len(asJSON(result))
	}
	answered, _ := collect("Redis (Recommended)")
	c.expect(answered, `{"responses":{"q":"r"},"summary":"\"planner\" asked \"Queue\": answered; \"Which queue?\" = \"Redis\""}`)
	if refused, size := collect("Kafka"); refused["status"] != "invalid" || strings.Count(asJSON(refused), "One more server") != 1 || size > 1600 {
		t.Errorf("%d bytes: %v", size, refused)
	}
}

func TestARoundThatDoesNotFitGoesElsewhereWithTheAnswers(t *testing.T) {
	const form = `{"id":"a","type":"boolean","text":"Ship it?"},{"id":"n","type":"number","text":"How many?"},
		{"id":"m","type":"number","text":"How soon?"}`
	onEachThatElicits(t, func(t *testing.T, s setup) {
		s.name, s.person = claude, replying(`{"action":"accept","content":{"q01_a":"Yes","q02_n":"as many as the cluster will take"}}`)
		c := connect(t, s)
		out, _ := c.callWith("ask", formOf(form))
		c.expect(out, `{"status":"unanswered","action":"hand_back","accepted":{"a":"Yes"}}`)
		if text, _ := out["text"].(string); len(c.shown) != 1 || !strings.Contains(text, "as many as the cluster will take") || out["so_far"] == nil {
			t.Error(out)
		}
	})
}
