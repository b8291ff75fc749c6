package validator_test

import (
	"strings"
	"testing"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

const (
	inMarch = `"type":"date","minimum":"2027-03-02","maximum":"2027-03-30"`
	afterA  = `"type":"date","not_before":"a"`
	count   = `"type":"number","minimum":1,"required":false`
	tins    = `"type":"multi_select","options":["p","q"],"allow_other":true,"required":false`
	goAhead = `"type":"confirm","consequences":[{"label":"c"}],"options":["No","Yes"]`
)

func shownIf(tests string) string {
	return `"type":"text_input","show_if":{"field":"a",` + tests + `}`
}

func TestBoundsStepsAndConditions(t *testing.T) {
	for _, c := range []struct {
		questions     []string
		answers, want string
	}{
		{[]string{inMarch}, `{"a":"2 March 2027"}`, `{"a":"2027-03-02"}`},
		{[]string{inMarch}, `{"a":"2027-03-01"}`, "below_minimum"},
		{[]string{inMarch}, `{"a":"2027-03-31"}`, "above_maximum"},
		{[]string{inMarch}, `{"a":"2027-02-30"}`, "format"},
		{[]string{inMarch, afterA}, `{"a":"2027-03-05","b":"2027-03-05"}`, `{"a":"2027-03-05","b":"2027-03-05"}`},
		{[]string{inMarch, afterA}, `{"a":"2027-04-05","b":"2027-03-04"}`, "above_maximum"},
		{[]string{inMarch, afterA + `,"default":"2027-03-04"`}, `{"a":"2027-03-05"}`, "below_minimum"},

		{[]string{`"type":"number","step":0.1`}, `{"a":0.3}`, `{"a":0.3}`},
		{[]string{`"type":"number","step":0.1`}, `{"a":0.30000000000000004}`, "off_step"},
		{[]string{`"type":"number","step":2,"minimum":1`}, `{"a":5}`, `{"a":5}`},
		{[]string{`"type":"number","step":2,"minimum":1`}, `{"a":4}`, "off_step"},
		{[]string{`"type":"number","unit":"mW"`}, `{"a":"7,5mW "}`, `{"a":7.5}`},
		{[]string{`"type":"number","unit":"mW"`}, `{"a":"7 MW"}`, "wrong_type"},
		{[]string{`"type":"number","unit":"g"`}, `{"a":"7 kg"}`, "wrong_type"},
		{[]string{`"type":"number","unit":"$"`}, `{"a":"$40"}`, `{"a":40}`},
		{[]string{`"type":"number","unit":"000"`}, `{"a":"5000"}`, `{"a":5000}`},

		{[]string{count, shownIf(`"above":0,"below":3,"in":null`)}, `{"a":2.9}`, "required"},
		{[]string{count, shownIf(`"above":0,"below":3`)}, `{"a":3}`, `{"a":3}`},
		{[]string{count, shownIf(`"below":3`)}, `{}`, `{}`},
		{[]string{inMarch, shownIf(`"above":"2027-03-09"`)}, `{"a":"2027-03-10"}`, "required"},
		{[]string{inMarch, shownIf(`"above":"2027-03-09"`)}, `{"a":"2027-03-09"}`, `{"a":"2027-03-09"}`},
		{[]string{tins, shownIf(`"not_in":["p"]`)}, `{"a":["q","p"]}`, `{"a":["q","p"]}`},
		{[]string{tins, shownIf(`"not_in":["p"]`)}, `{"a":[{"other":"p"}]}`, "required"},
		{[]string{tins, shownIf(`"not_in":["p"]`)}, `{"a":[]}`, `{}`},
		{[]string{goAhead, shownIf(`"in":[false]`)}, `{"a":"Yes"}`, "required"},
	} {
		definition := formOf(c.questions...)
		if got := summary(compile(t, definition).Validate([]byte(c.answers))); got != c.want {
			t.Errorf("%s with %s: got %s, want %s", definition, c.answers, got, c.want)
		}
	}
}

func TestTheAnswerSchemaStatesBoundsAndConditions(t *testing.T) {
	form := compile(t, formOf(inMarch, shownIf(`"above":"2027-03-09","not_in":["2027-03-20"]`), `"type":"number","step":0.1`))
	for answers, want := range map[string]bool{
		`{"a":"2027-03-02","c":0.3}`:         true,
		`{"a":"2027-03-30","c":0.3,"b":"x"}`: true,
		`{"a":"2027-03-20","c":0.3}`:         true,
		`{"a":"2027-03-01","c":0.3}`:         false,
		`{"a":"2028-01-10","c":0.3,"b":"x"}`: false,
		`{"a":"2027-03-10","c":0.3}`:         false,
		`{"a":"2027-03-09","c":0.35}`:        false,
	} {
		value, _ := schema.ParseJSON(answers)
		if err := validator.CheckSchema(form.Whole().AnswerSchema(), value); (err == nil) != want {
			t.Errorf("%s: %v", answers, err)
		}
	}
}

func TestBoundsThatCannotBeMeantAreRefused(t *testing.T) {
	for want, questions := range map[string][]string{
		`minimum: "today" is not a day`:     {`"type":"date","minimum":"today"`},
		"minimum: is later than maximum":    {`"type":"date","minimum":"2027-03-02","maximum":"2027-03-01"`},
		"minimum: expected a number":        {`"type":"text_input","minimum":"2027-03-02"`},
		`not_before: "a" is not a date`:     {count, afterA},
		"is not the id of an earlier":       {afterA},
		"has a minimum that is later":       {inMarch, afterA + `,"maximum":"2027-03-01"`},
		"step: 0 must be more than 0":       {`"type":"number","step":0`},
		"no step lies within the bounds":    {`"type":"number","step":5,"exclusive_minimum":0,"maximum":4`},
		"default: 3 lies between two steps": {`"type":"number","step":5,"default":3`},
		"above: needs a number or a date":   {tins, shownIf(`"above":1`)},
		"above: must be less than below":    {count, shownIf(`"above":3,"below":3`)},
		`below: 3 is not a real date`:       {inMarch, shownIf(`"below":3`)},
		`not_in[0]: "r" is not an option`:   {tins, shownIf(`"not_in":["r"]`)},
	} {
		if got := verdict(formOf(questions...), nil).Problems; len(got) != 1 || !strings.Contains(got[0], want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestARangeHoldsWhenItsEndIsAskedAgain(t *testing.T) {
	reply := func(id, day string) schema.Reply {
		return schema.Reply{Action: schema.Accept, Answers: schema.Object{{Key: id, Value: day}}}
	}
	form := compile(t, formOf(`"type":"date"`, afterA+`,"maximum":"2027-06-01","default":"2027-01-01"`))
	rest := form.After(reply("a", "2027-03-05"))
	for name, judge := range map[string]*validator.Form{
		"after":    rest,
		"derived":  validator.Derive(*rest.Definition()),
		"compiled": compile(t, []byte(schema.FormatJSON(rest.Definition().Source))),
	} {
		if open := judge.Definition().Questions; len(open) != 1 || open[0].Limits() != "From 5 March 2027 to 1 June 2027." {
			t.Errorf("%s: the open question is %+v", name, open[0])
		}
		early, good := judge.Judge(reply("b", "2027-03-04")), judge.Judge(reply("b", "2027-03-05"))
		if summary(early) != "below_minimum" || !good.Success {
			t.Errorf("%s: got %s, and then %s", name, summary(early), summary(good))
		}
	}

	// No end can mend a start that is after its maximum.
	stuck := form.After(reply("a", "2027-07-01"))
	compile(t, []byte(schema.FormatJSON(stuck.Definition().Source)))
	if open := stuck.Definition().Questions; len(open) != 2 {
		t.Errorf("%d questions are open", len(open))
	}

	// A start that is mended later opens the end again.
	moved := form.After(reply("b", "2027-03-04"), reply("a", "2027-03-05")).Definition().Questions
	if len(moved) != 1 || moved[0].HelpText != "You wrote “2027-03-04”. Enter 5 March 2027 or a later date." {
		t.Errorf("the open question is %+v", moved[0])
	}
}
