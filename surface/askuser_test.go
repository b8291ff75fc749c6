package surface_test

import (
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/askform/askform/surface"
)

func checkToolLimits(t *testing.T, input toolInput) {
	t.Helper()
	texts := map[string]bool{}
	for _, batch := range input.Batches {
		if n := len(batch.Questions); n < 1 || n > 4 {
			t.Errorf("a batch of %d questions", n)
		}
		for _, q := range batch.Questions {
			labels := map[string]bool{}
			for _, o := range q.Options {
				if labels[o.Label] || o.Label == "" || o.Description == "" || q.MultiSelect && o.Preview != "" {
					t.Errorf("the option %+v of %q", o, q.Question)
				}
				labels[o.Label] = true
			}
			if header := len(utf16.Encode([]rune(q.Header))); texts[q.Question] || len(labels) < 2 || len(labels) > 4 || header < 1 || header > 12 {
				t.Errorf("the question %+v", q)
			}
			texts[q.Question] = true
		}
	}
}

func TestToolOutputs(t *testing.T) {
	const (
		decision = `"type":"decision","options":["Redis","SQLite"],"recommended":"SQLite"`
		stores   = `"type":"multi_select","options":["Redis","Flat files, for now","SQLite"],"allow_other":true`
		colours  = `"type":"multi_select","options":["Red","green","Red, green"]`
		long     = `"type":"single_select","options":["p","q","r","s","t"]`
		review   = `"type":"assumption_review","assumptions":[{"id":"x","label":"X"}]`
	)
	for _, c := range []struct{ question, output, want string }{
		{decision, `{"answers":{"Ask a?":"SQLite (Recommended)"}}`, `{"a":"SQLite"}`},
		{decision, `{"ask A?":"sqlite"}`, `{"a":"SQLite"}`},
		{decision, `{"answers":{"Ask a?":"Redis"},"annotations":{"Ask a?":{"notes":"managed"}}}`, `{"a":"Redis"} note=managed`},
		{decision, `{"answers":{"Ask a?":"1"}}`, `a:not_an_option`},
		{decision, `{"answers":{"Ask a?":"Redis","Ask a?":"SQLite"}}`, `a:syntax`},
		{decision, `{"answers":{"Ask a?":"Redis"},"annotations":{"Ask a?":{"unanswered":"dismissed"}}}`, `unanswered`},
		{decision + `,"default":"Redis"`, `{"answers":{"Ask a?":"[No preference]"}}`, `unanswered`},
		{decision + `,"default":"Redis"`, `{}`, `unanswered`},
		{decision + `,"allow_other":true`, `{"answers":{"Ask a?":"half typed"},"afkTimeoutMs":60000}`, `unanswered note=half typed`},
		{decision, `{"answers":{},"response":"ask me later"}`, `a:required :syntax`},
		{decision, `The dialog was dismissed`, `:syntax`},
		{stores, `{"answers":{"Ask a?":"Redis,Flat files, for now,SQLite"}}`, `{"a":["Redis","Flat files, for now","SQLite"]}`},
		{stores, `{"answers":{"Ask a?":["Redis","tape, maybe"]}}`, `{"a":["Redis",{"other":"tape, maybe"}]}`},
		{stores, `{"answers":{"Ask a?":"Redis, anything but, SQLite"}}`, `{"a":["Redis",{"other":"anything but, SQLite"}]}`},
		{colours, `{"answers":{"Ask a?":"Red, green"}}`, `a:ambiguous`},
		{colours, `{"answers":{"Ask a?":"\"Red, green\""}}`, `{"a":["Red, green"]}`},
		{long, `{"answers":{"Ask a? (1 of 2)":"None of these","Ask a? (2 of 2)":"t"}}`, `{"a":"t"}`},
		{long, `{"answers":{"Ask a? (1 of 2)":"p","Ask a? (2 of 2)":"t"}}`, `a:ambiguous`},
		{long, `{"answers":{"Ask a? (1 of 2)":"None of these","Ask a? (2 of 2)":"None of these"}}`, `a:required`},
		{long + `,"allow_other":true`, `{"answers":{"Ask a? (1 of 2)":"u","Ask a? (2 of 2)":"u"}}`, `{"a":{"other":"u"}}`},
		{review, `{"answers":{"Ask a? — X":"yes"}}`, `a:syntax`},
		{review, `{"answers":{"Ask a? — X":"Edit"},"annotations":{"Ask a? — X":{"notes":"Y"}}}`, `{"a":{"x":{"edit":"Y"}}}`},
	} {
		if got := summary(judge(t, formOf(t, c.question), c.output, surface.AskUser)); got != c.want {
			t.Errorf("%s: got %s, want %s", c.output, got, c.want)
		}
	}
}

func TestOwnWordsWhereNoneAreAllowedAreQuoted(t *testing.T) {
	for _, kind := range []string{"single_select", "multi_select"} {
		form := formOf(t, `"type":"`+kind+`","options":["Redis","SQLite"]`)
		result := judge(t, form, `{"answers":{"Ask a?":"whatever is cheapest"}}`, surface.AskUser)
		if result.Success || !strings.Contains(result.Problems[0], "whatever is cheapest") {
			t.Errorf("%s: got %s", kind, asJSON(t, result))
		}
	}
}

func TestAConditionalQuestionWaits(t *testing.T) {
	form := formOf(t, `"type":"boolean"`, `"type":"boolean","show_if":{"field":"a","in":["Yes"]}`, `"type":"date","show_if":{"field":"a","in":["No"]}`)
	if input := askUser(t, form); len(input.Batches[0].Questions) != 1 || input.Text != "" {
		t.Errorf("at first: %+v", input)
	}
	if input := askUser(t, after(t, form, `{"Ask a?":"Yes"}`, surface.AskUser)); input.Batches[0].Questions[0].Question != "Ask b?" || input.Text != "" {
		t.Errorf("after Yes: %+v", input)
	}
	if input := askUser(t, after(t, form, `{"Ask a?":"No"}`, surface.AskUser)); len(input.Batches) > 0 || !strings.Contains(input.Text, "3. Ask c?") {
		t.Errorf("after No: %+v", input)
	}
}

func TestGoAheadCoversOnlyWhatTheChatShowed(t *testing.T) {
	form := formOf(t, `"type":"boolean"`, `"type":"number","default":1`, `"type":"decision","options":["Wipe"],"recommended":"Wipe","show_if":{"field":"a","in":["Yes"]}`)
	if got := summary(judge(t, form, `[{"Ask a?":"Yes"},"y"]`, surface.AskUser)); got != "c:required" {
		t.Errorf("got %s", got)
	}
}
