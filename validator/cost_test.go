package validator_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

func quoted(text string) string { return schema.FormatJSON(text) }

// numbered is a JSON list of n entries, each with its number.
func numbered(n int, format string) string {
	entries := make([]string, n)
	for i := range entries {
		entries[i] = fmt.Sprintf(format, i)
	}
	return "[" + strings.Join(entries, ",") + "]"
}

func patterned(pattern string) string { return `"type":"textarea","pattern":` + quoted(pattern) }

func TestAPatternIsTriedOnOnlySoMuchText(t *testing.T) {
	dear, cheap := patterned(strings.Repeat("[a-z]{1,1000}", 10)), patterned(`^[^<]+$`)
	for _, c := range []struct {
		questions []string
		text      string
		want      validator.Code
	}{
		{[]string{dear}, strings.Repeat("a", 1000), ""},
		{[]string{dear}, strings.Repeat("a", 1000) + "  ", ""},
		{[]string{dear}, strings.Repeat("é", 1000), validator.CodePattern},
		{[]string{dear}, strings.Repeat("a", 1001), validator.CodeTooLarge},
		{[]string{cheap}, strings.Repeat("a", 400_000), ""},
		{[]string{cheap, cheap + `,"required":false`}, strings.Repeat("a", 400_000), validator.CodeTooLarge},
		{[]string{cheap, dear + `,"required":false`}, strings.Repeat("a", 200_000), ""},
	} {
		result := compile(t, formOf(c.questions...)).Validate([]byte(`{"a":` + quoted(c.text) + `}`))
		if c.want == "" && !result.Success || c.want != "" && (summary(result) != string(c.want) || result.Rejected.Get("a") != c.text) {
			t.Errorf("%.80s on %d bytes: got %.80s", c.questions, len(c.text), summary(result))
		}
	}
}

func TestPatternsAreBoundedInADefinition(t *testing.T) {
	dear := patterned(strings.Repeat("[a-z]{1,1000}", 10))
	for name, questions := range map[string][]string{
		"together":     {dear, dear},
		"nested":       {patterned(strings.Repeat("((a{10}){10}){10}", 40))},
		"a default":    {dear + `,"default":"` + strings.Repeat("a", 1001) + `"`},
		"a long one":   {dear + `,"default":"` + strings.Repeat("a", 20_000) + `"`},
		"a condition":  {dear, `"type":"date","show_if":{"field":"a","in":["` + strings.Repeat("a", 20_000) + `"]}`},
		"many tables":  {patterned("[" + strings.Repeat(`\pL`, 5000) + "]")},
		"folded range": {patterned("(?i)[" + strings.Repeat("B-\U0001e942", 100) + "]")},
	} {
		if got := summary(verdict(formOf(questions...), nil)); got != "too_large" {
			t.Errorf("%s: got %s", name, got)
		}
	}
	everyday := formOf(patterned(`^[\pL\pN ]{1,255}$`), patterned(`(?i)^[а-яё-]{2,64}$`), patterned(`^.{1,1000}$`))
	if got := summary(verdict(everyday, []byte(`{"a":"Zoë 2","b":"Женя","c":"x"}`))); got != `{"a":"Zoë 2","b":"Женя","c":"x"}` {
		t.Errorf("got %s", got)
	}
}

func TestAListOfRepliesSharesOneAllowance(t *testing.T) {
	form := compile(t, formOf(patterned("^"+strings.Repeat("[0-9]{1,1000}", 10))))
	text := strings.Repeat("a", 1000)
	for count, want := range map[int]string{3: "pattern", 50: "too_large"} {
		result := form.Validate([]byte("[" + strings.Repeat(`{"a":"`+text+`"},`, count-1) + `{"a":"` + text + `"}]`))
		if summary(result) != want || result.Rejected.Get("a") != text {
			t.Errorf("%d replies: got %s", count, summary(result))
		}
	}
}

func TestWordsForEveryItemAreKeptOnce(t *testing.T) {
	form := compile(t, formOf(`"type":"triage","dispositions":["Fix","Leave"],"triage_items":`+numbered(2000, `{"label":"i%d"}`)))
	text, rulings := strings.Repeat("word", 25_000), schema.Object{}
	for _, item := range form.Whole().Questions[0].Items {
		rulings = append(rulings, schema.Member{Key: item.Key, Value: text})
	}
	result := form.Judge(schema.Reply{Action: schema.Accept, Answers: schema.Object{{Key: "a", Value: rulings}}})
	if summary(result) != "too_large" || result.Rejected.Get("a") != text {
		t.Errorf("got %.80s", summary(result))
	}
}

func TestAResultCountsWhatItLeavesOut(t *testing.T) {
	picks := func(n int) []byte {
		return formOf(`"type":"multi_select","options":`+numbered(n, `"The service in region %d"`), `"type":"textarea"`, `"type":"date"`)
	}
	for _, c := range []struct {
		form                []byte
		reply               string
		problems, mostBytes int
	}{
		{picks(60), `{"a":` + numbered(30, `"Teh service in region %d"`) + `,"b":"mine"}`, 31, 5000},
		{picks(60), `{"a":` + numbered(30, `"Unknown %d"`) + `,"b":"mine"}`, 31, 5000},
		{picks(2000), `{"a":` + numbered(2000, `"Teh service in region %d"`) + `,"b":"mine"}`, 2001, 5000},
		{picks(2), `{` + strings.Trim(numbered(5000, `"k%d":1`), "[]") + `,"b":"mine"}`, 5002, 20_000},
		{picks(2), `{"a":` + numbered(2000, `1e999%d`) + `,"b":"mine"}`, 2001, 5000},
	} {
		result := verdict(c.form, []byte(c.reply))
		listed := len(result.Errors) - 1
		if want := fmt.Sprintf("and %d more problems, not listed", c.problems-listed); result.Problems[listed] != want {
			t.Errorf("%.40s: got %q, want %q", c.reply, result.Problems[listed], want)
		}
		if result.Accepted.Get("b") != "mine" || !strings.Contains(strings.Join(result.Problems, "\n"), "'c': an answer is required") {
			t.Errorf("%.40s: a later question is lost", c.reply)
		}
		if result.Rejected = nil; len(asJSON(t, result)) > c.mostBytes {
			t.Errorf("%.40s: %d bytes", c.reply, len(asJSON(t, result)))
		}
	}
}

func TestAnUnknownKeyIsListedAfterAnyNumberOfProblems(t *testing.T) {
	form := compile(t, []byte(`{"title":"T","fields":`+numbered(500, `{"id":"q%d","text":"Q","type":"date"}`)+`}`))
	if errors := form.Validate([]byte(`{"stray":1}`)).Errors; len(errors) != 501 || errors[500].Field != "stray" {
		t.Errorf("got %d problems", len(errors))
	}
}

func TestEveryOpenRowIsMarked(t *testing.T) {
	form := compile(t, formOf(`"type":"triage","dispositions":["Fix","Leave"],"triage_items":`+numbered(2000, `{"label":"i%d"}`), `"type":"date"`))
	first := form.Whole().Questions[0].Items[0].Key
	standings := session.JudgeAnswers(form, schema.Object{{Key: "a", Value: schema.Object{{Key: first, Value: "Fix"}}}}, "").Standings
	for i, hint := range append(standings[0].Hints, standings[1].Hints[0]) {
		if (hint == "") != (i == 0) {
			t.Fatalf("row %d has the hint %q", i, hint)
		}
	}
}

func TestAskingAgainQuotesOnlySoMuch(t *testing.T) {
	text := strings.Repeat("x", 25_000)
	rest := compile(t, formOf(`"type":"number"`)).After(schema.Reply{Action: schema.Accept, Answers: schema.Object{{Key: "a", Value: text}}})
	if help := rest.Definition().Questions[0].HelpText; !strings.Contains(help, "x… (5000 more characters)") || rest.Judge().Rejected.Get("a") != text {
		t.Errorf("got …%s", help[len(help)-80:])
	}
}

func TestAnEndedContextGivesNoAnswer(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	form := compile(t, formOf(`"type":"boolean","default":"Yes"`)).WithContext(ctx)
	if got := summary(form.Validate([]byte(`{}`))); got != `{"a":"Yes"}` {
		t.Errorf("got %s", got)
	}
	rest := form.After()
	cancel()
	if result := form.Validate([]byte(`{}`)); result.Status != validator.Cancelled || result.Accepted != nil || len(rest.Definition().Questions) != 0 {
		t.Errorf("got %s", asJSON(t, result))
	}
	if len(rest.WithContext(t.Context()).Definition().Questions) != 1 {
		t.Error("another context does not take it up again")
	}
}
