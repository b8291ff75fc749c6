package surface_test

import (
	"strings"
	"testing"

	"github.com/askform/askform/surface"
	"github.com/askform/askform/validator"
)

const (
	loaves = `"type":"rows","max_items":3,"fields":[{"id":"loaf","type":"text_input","text":"Loaf"},` +
		`{"id":"kg","type":"number","text":"Weight","unit":"kg"},` +
		`{"id":"cut","type":"boolean","text":"Sliced","required":false}]`
	guests = `"type":"rows","fields":[{"id":"name","type":"text_input","text":"Name"}]`
	stays  = `"type":"rows","min_items":2,"fields":[{"id":"in","type":"date","text":"In"},` +
		`{"id":"out","type":"date","text":"Out","not_before":"in"}]`
	yesOrNo   = `"type":"boolean"`
	twoLoaves = `[{"loaf":"Rye, dark","kg":2.5,"cut":"Yes"},{"loaf":"Spelt","kg":1}]`
)

func TestRowsAreRead(t *testing.T) {
	for _, c := range []struct {
		questions   []string
		from        surface.Name
		reply, want string
	}{
		{[]string{loaves}, surface.JSON, `{"a":[{"KG":"2,5 kg","loaf":"Rye, dark","cut":true},{"loaf":" "},{"loaf":"Spelt","kg":1}]}`, `{"a":` + twoLoaves + `}`},
		{[]string{loaves}, surface.JSON, `{"a":[{}]}`, "a:required"},
		{[]string{loaves}, surface.JSON, `{"a":[{"loaf":"Rye","kg":1,"price":2},"Spelt"]}`, "a:unknown_key a:wrong_type"},
		{[]string{stays}, surface.JSON, `{"a":[{"in":"2027-03-02","out":"2027-03-01"}]}`, "a:below_minimum"},
		{[]string{stays}, surface.JSON, `{"a":[{"in":"2027-03-02","out":"2027-03-02"},{}]}`, "a:too_few"},

		{[]string{loaves}, surface.Auto, "Rye, dark | 2.5 kg | y\nSpelt | 1\nnote: by noon", `{"a":` + twoLoaves + `} note=by noon`},
		{[]string{loaves}, surface.Text, "Rye, dark\t2.5\tyes\nSpelt\t1\t", `{"a":` + twoLoaves + `}`},
		{[]string{loaves}, surface.Text, "| Loaf | Weight | Sliced |\n|---|---|---|\n| Rye, dark | 2.5 | Yes |\n| Spelt | 1 | |", `{"a":` + twoLoaves + `}`},
		{[]string{loaves}, surface.Text, `Rye \| seeds | 1`, `{"a":[{"loaf":"Rye | seeds","kg":1}]}`},
		{[]string{loaves}, surface.Text, "| Sliced | **loaf** | Weight (kg) |\n|:-|---|--:|\n| y | Rye, dark | 2.5 |\n| | Spelt | 1 |", `{"a":` + twoLoaves + `}`},
		{[]string{loaves}, surface.Text, "| Weight | Loaf |\n|---|---|\n| 1 | Rye |", `{"a":[{"loaf":"Rye","kg":1}]}`},
		{[]string{loaves}, surface.Text, "weight\tloaf\n1\tRye", `{"a":[{"loaf":"Rye","kg":1}]}`},
		{[]string{guests}, surface.Text, "| Name |\n|---|\n| Ana |", `{"a":[{"name":"Ana"}]}`},
		{[]string{loaves}, surface.Text, "1. Rye, dark | 2.5 | y\n2) Spelt | 1", `{"a":` + twoLoaves + `}`},
		{[]string{guests}, surface.Text, "1. FC Köln\nAjax", `{"a":[{"name":"1. FC Köln"},{"name":"Ajax"}]}`},
		{[]string{stays}, surface.Text, "1. May 2027 | 2027-06-01\n2. May 2027 | 2027-06-01", `{"a":[{"in":"2027-05-01","out":"2027-06-01"},{"in":"2027-05-02","out":"2027-06-01"}]}`},
		{[]string{loaves}, surface.Elicit, `{"action":"accept","content":{"q01_a":"Rye | 2 | 2"}}`, "a:not_an_option"},
		{[]string{loaves}, surface.Text, "Rye, 2", "a:syntax"},
		{[]string{loaves}, surface.Text, "Rye | 2\nbut not on Friday", "a:syntax"},
		{[]string{loaves}, surface.Text, "a | 1\nb | 1\nc | 1\nd | 1", "a:too_many"},
		{[]string{loaves, yesOrNo}, surface.Text, "1:\n  Rye, dark | 2.5 | 1\n  Spelt | 1\n2: no", `{"a":` + twoLoaves + `,"b":"No"}`},
		{[]string{loaves, yesOrNo}, surface.Text, "1: Rye, dark | 2.5 | y\nSpelt | 1\n2: no", `{"a":` + twoLoaves + `,"b":"No"}`},
		{[]string{guests, yesOrNo}, surface.Text, "1: Ana\n  Bo\n2: no", `{"a":[{"name":"Ana"},{"name":"Bo"}],"b":"No"}`},
		{[]string{guests, yesOrNo}, surface.Text, "2: no\n1: Ana\nbut ask her first", "a:syntax"},
		{[]string{guests + `,"required":false`}, surface.Text, "none", `{}`},
		{[]string{guests, yesOrNo}, surface.Text, "1: skip\n2: no", "a:required"},
		{[]string{guests}, surface.Text, `"None"`, `{"a":[{"name":"None"}]}`},
		{[]string{loaves + `,"default":` + twoLoaves}, surface.Text, "y", `{"a":` + twoLoaves + `}`},

		{[]string{loaves}, surface.Elicit, `{"action":"accept","content":{"q01_a":"Rye, dark | 2.5 | Yes; Spelt | 1"}}`, `{"a":` + twoLoaves + `}`},
		{[]string{guests}, surface.Elicit, `{"action":"accept","content":{"q01_a":"Ana\\; Jr; Bo"}}`, `{"a":[{"name":"Ana; Jr"},{"name":"Bo"}]}`},
	} {
		if got := summary(judge(t, formOf(t, c.questions...), c.reply, c.from)); got != c.want {
			t.Errorf("%q: got %s, want %s", c.reply, got, c.want)
		}
	}
}

func TestARefusedTableNamesTheCause(t *testing.T) {
	for typed, want := range map[string]string{
		"Rye | 2 | y\nSpelt":                         `a line, "Spelt", that`,
		"| Bread | Weight |\n|---|---|\n| Rye | 2 |": `header in which "Bread" names no field`,
	} {
		if problems := judge(t, formOf(t, loaves), typed, surface.Text).Problems; !strings.Contains(strings.Join(problems, " "), want) {
			t.Errorf("%q: %q", typed, problems)
		}
	}
}

func TestRefusedRowsAreAllGivenBack(t *testing.T) {
	const typed = "Rye | 2 | Yes\nSpelt | 3 lb"
	form := formOf(t, loaves)
	result := judge(t, form, typed, surface.Text)
	problem := result.Errors[0]
	if result.Rejected.Get("a") != typed || problem.Hint != "Row 2, “Weight”: Enter a number, in kg." ||
		!strings.HasPrefix(problem.Message, `row 2, kg: "3 lb"`) {
		t.Errorf("got %+v", result)
	}
	for _, rest := range []*validator.Form{after(t, form, typed, surface.Text), after(t, form, asJSON(t, result), surface.JSON)} {
		if dialog := render(t, rest, surface.Elicit, surface.Options{}); !strings.Contains(dialog, `"default":"Rye | 2 | Yes; Spelt | 3 lb"`) {
			t.Errorf("the dialog is %s", dialog)
		}
		if chat := askUser(t, rest); len(chat.Batches) > 0 || !strings.Contains(chat.Text, "Spelt | 3 lb") {
			t.Errorf("the chat has %+v", chat)
		}
	}
}

func TestADefaultListIsShownWithItsUnitsAndReadsBack(t *testing.T) {
	const shown = "Rye, dark | 2.5 kg | Yes; Spelt | 1 kg"
	form := formOf(t, loaves+`,"default":`+twoLoaves)
	if dialog := render(t, form, surface.Elicit, surface.Options{}); !strings.Contains(dialog, `"default":"`+shown+`"`) {
		t.Errorf("the dialog is %s", dialog)
	}
	kept := judge(t, form, `{"action":"accept","content":{"q01_a":"`+shown+`"}}`, surface.Elicit)
	if got := summary(kept); got != `{"a":`+twoLoaves+`}` {
		t.Errorf("got %s", got)
	}
}

func TestAColumnMustFitIntoARow(t *testing.T) {
	for column, want := range map[string]string{
		`"type":"rows","fields":[]`:         `fields[0].type: "rows" does not fit into a row`,
		`"type":"secret"`:                   `fields[0].type: "secret" does not fit into a row`,
		`"type":"SECRET"`:                   `fields[0].type: "secret" does not fit into a row`,
		`"type":"string"`:                   `fields[0].type: "string" is not an option; use "text_input"`,
		`"type":"number","default":1`:       "fields[0].default: does not apply within a row; to fill in some rows",
		`"type":"number","min":1`:           `fields[0]: unknown key "min"; write "minimum"`,
		`"type":"text_input","pattern":"("`: "fields[0].pattern: is not RE2",
	} {
		definition := `{"title":"T","fields":[{"id":"a","text":"Q","type":"rows","default":[{"c":1}],"fields":[{"id":"c","text":"C",` + column + `}]}]}`
		_, err := validator.Compile([]byte(definition))
		if err == nil || !strings.HasPrefix(err.Error(), "invalid form: 'a': "+want) || strings.Count(err.Error(), "'a'") > 1 {
			t.Errorf("%s: got %v, want %s", column, err, want)
		}
	}
}

func TestConditionsAndUnitsAreSaidInText(t *testing.T) {
	form := formOf(t, `"type":"number","unit":"kg","step":5`, yesOrNo+`,"show_if":{"field":"a","above":10,"not_in":[20]}`)
	shown := render(t, form, surface.Text, surface.Options{})
	for _, want := range []string{"In steps of 5.", "In kg.", "“Ask a?” is more than 10 kg. Not if your answer to “Ask a?” is 20 kg."} {
		if !strings.Contains(shown, want) {
			t.Errorf("%q is missing from %s", want, shown)
		}
	}
}
