package session

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

func compile(t *testing.T, questions ...string) *validator.Form {
	t.Helper()
	for i, keys := range questions {
		questions[i] = `{"id":"` + string(rune('a'+i)) + `","text":"Q",` + keys + `}`
	}
	form, err := validator.Compile([]byte(`{"title":"T","fields":[` + strings.Join(questions, ",") + `]}`))
	if err != nil {
		t.Fatal(err)
	}
	return form
}

func judge(t *testing.T, form *validator.Form, entries string) Verdict {
	t.Helper()
	draft, err := ReadDraft(`{"entries":` + entries + `}`)
	if err != nil {
		t.Fatal(err)
	}
	return Judge(form, draft)
}

const (
	rows   = `"type":"assumption_review","assumptions":[{"label":"x"},{"label":"y"},{"label":"z"}]`
	choice = `"type":"decision","options":["p","q"],"recommended":"q","allow_other":true`
	order  = `"type":"ranking","options":["p","q","r"],"top_n":2`
)

func TestOnlyWhatIsChosenIsSent(t *testing.T) {
	for _, c := range []struct{ question, entry, want string }{
		{choice, `{"picked":["p"],"text":"left in Other"}`, `"p"`},
		{choice, `{"own":true,"text":"mine"}`, `{"other":"mine"}`},
		{choice + `,"required":false`, `{"text":"left in Other"}`, `""`},
		{`"type":"multi_select","options":["p"],"allow_other":true`, `{"picked":["p"],"own":true,"text":"mine"}`, `["p",{"other":"mine"}]`},
		{`"type":"multi_select","options":["p"],"default":["p"],"required":false`, `{}`, `[]`},
		{`"type":"number"`, `{"text":"7,50"}`, `7.50`},
		{`"type":"number"`, `{"text":"৪২"}`, `42`},
		{order, `{"order":["r","p","q"],"kept":true}`, `["r","p"]`},
		{order + `,"required":false`, `{"order":["r","p","q"]}`, `[]`},
		{rows + `,"required":false`, `{"rows":{"x":{"text":"unused"},"y":{"own":true,"text":"new"}}}`, `{"y":{"edit":"new"}}`},
	} {
		if got := judge(t, compile(t, c.question), `{"a":`+c.entry+`}`).Postback; !strings.Contains(got, `"answers":{"a":`+c.want+`}`) {
			t.Errorf("%s with %s: got %q", c.question, c.entry, got)
		}
	}
}

func TestAFormOpensWithDefaultsAndSuggestionsButNoRecommendation(t *testing.T) {
	form := compile(t, choice+`,"required":false`, choice+`,"default":{"other":"mine"}`, order+`,"suggested":["r","q"]`,
		rows+`,"required":false,"suggested":{"y":"accept"}`, `"type":"number","default":2.50`)
	const want = `"answers":{"a":"","b":{"other":"mine"},"c":["r","q"],"d":{"y":"accept"},"e":2.50}`
	if got := Judge(form, Draft{}).Postback; !strings.Contains(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestHints(t *testing.T) {
	const option, own = "Choose an option.", "Write your own words, or choose another option."
	for _, c := range []struct {
		question, entry string
		want            []string
	}{
		{rows, `{}`, []string{option, option, option}},
		{rows, `{"rows":{"x":{"picked":["accept"]},"z":{"own":true}}}`, []string{"", option, own}},
		{order, `{"order":["p","q","r"]}`, []string{"Move an option, or tick “Use this order”."}},
		{`"type":"date"`, `{}`, []string{"Enter a date."}},
		{`"type":"date","required":false`, `{"text":"15.03."}`, []string{"Enter a real date with a four-digit year and no time, such as 2027-03-15."}},
		{`"type":"date"`, `{"text":"","unfinished":true}`, []string{"Enter a date."}},
		{`"type":"text_input","pattern":"^v"`, `{"text":"2"}`, []string{"Enter text that matches ^v"}},
		{`"type":"text_input","pattern":"^v","help_text":"Such as v2."`, `{"text":"2"}`, []string{"This is not in the form asked for: Such as v2."}},
	} {
		if got := judge(t, compile(t, c.question), `{"a":`+c.entry+`}`); !slices.Equal(got.Standings[0].Hints, c.want) || got.Postback != "" {
			t.Errorf("%s with %s: got %+v", c.question, c.entry, got)
		}
	}
}

func TestAQuestionShowsOnlyAfterAGoodAnswer(t *testing.T) {
	form := compile(t, `"type":"number"`, `"type":"boolean","show_if":{"field":"a","in":[1250]}`)
	for typed, want := range map[string]Standing{
		"1 250":     {Hints: []string{"Choose an option."}},
		"1,250":     {Hidden: true},
		"1250 pods": {Hidden: true},
	} {
		if got := judge(t, form, `{"a":{"text":"`+typed+`"}}`).Standings[1]; !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v", typed, got)
		}
	}
}

func TestShortcuts(t *testing.T) {
	for labels, want := range map[string]string{
		"red|green":               "1|2|3",
		"Python 3|v2":             "1|2|3",
		"1|2|many":                "1|2|3|4",
		"2|3|5":                   "2|3|5|",
		"30 days|7 days|never":    "30|7||",
		"$5|$１０":                  "5|10|",
		"-1|0|2":                  "|0|2|",
		"0.5|2|2.5|5-10":          "||||",
		"8080|443":                "|443|",
		"2 small|2 large|3 large": "||3|",
	} {
		q := &schema.Question{AllowOther: true}
		for label := range strings.SplitSeq(labels, "|") {
			q.Options = append(q.Options, schema.Option{Label: label})
		}
		keys, byLabel := Shortcuts(q)
		if got := strings.Join(keys, "|"); got != want || byLabel == strings.HasPrefix(want, "1|2|3") {
			t.Errorf("%s: got %s, want %s", labels, got, want)
		}
	}
}
