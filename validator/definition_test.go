package validator_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

func TestEveryProblemIsReportedInOrder(t *testing.T) {
	definition := []byte(`{"title": "T", "descripton": "", "layout": "step", "questions": [
		{"id": "a", "type": "desicion", "label": "Q", "optoins": []},
		{"id": "b", "type": "decision", "text": "Q", "options": ["Redis", {"label": "SQS", "previw": ""}, "Redis"],
		 "recommended": "Reddis", "option_notes": {"S/Q~S": "x"}, "top_n": 1},
		{"type": "number", "text": " ", "minimum": 5, "maximum": 1},
		{"id": "b", "type": "text_input", "text": "Q", "pattern": "(?=x)", "show_if": {"field": "bb", "in": ["x"]}},
		{"id": "e", "type": "triage", "text": "Q", "dispositions": ["fix", "skip"], "triage_items": [{"label": "port"}],
		 "suggested": {"prot": "fix", "port": "fox"}},
		{"id": "f", "type": "progress", "text": "Q", "progress_items": [{"label": "x", "status": "inflight"}], "text": "R"},
		7]}`)
	want := []string{
		`/descripton unknown_key 'descripton': unknown key "descripton"; did you mean "description"?`,
		`/layout not_an_option layout: "step" is not an option; did you mean "steps"?`,
		`/questions/0/type not_an_option 'a': type: "desicion" is not an option; did you mean "decision"?`,
		`/questions/0/optoins unknown_key 'a': unknown key "optoins"; did you mean "options"?`,
		`/questions/1/options/1/previw unknown_key 'b': options[1]: unknown key "previw"; did you mean "preview"?`,
		`/questions/1/options/2 repeated 'b': options[2]: "Redis" is given more than once`,
		`/questions/1/recommended not_an_option 'b': recommended: "Reddis" is not an option; did you mean "Redis"?`,
		`/questions/1/option_notes/S~1Q~0S not_an_option 'b': option_notes.S/Q~S: "S/Q~S" is not an option; did you mean "SQS"?`,
		`/questions/1/top_n not_allowed 'b': top_n: does not apply to the type decision, only to ranking`,
		`/questions/2/text blank questions[2].text: must not be blank`,
		`/questions/2/minimum conflict questions[2].minimum: is larger than maximum`,
		`/questions/2/id required questions[2].id: this key is required`,
		`/questions/3/id repeated 'b': id: "b" is the id of an earlier question`,
		"/questions/3/pattern pattern 'b': pattern: is not RE2: error parsing regexp: invalid or unsupported Perl syntax: `(?=`",
		`/questions/3/show_if/field conflict 'b': show_if.field: "bb" is not the id of an earlier question; did you mean "b"?`,
		`/questions/4/suggested/prot unknown_key 'e': suggested: unknown key "prot"; did you mean "port"?`,
		`/questions/4/suggested/port not_an_option 'e': suggested.port: "fox" is not an option; did you mean "fix"?`,
		`/questions/5/text repeated_key 'f': text: this key is given more than once`,
		`/questions/5/progress_items/0/status conflict 'f': progress_items[0].status: "inflight" is not done, in_flight or blocked ` +
			`(other statuses need "progress_style": "report"); did you mean "in_flight"?`,
		`/questions/6 wrong_type questions[6]: expected an object, got 7`,
	}
	for range 20 { // The library finds them in the order of a map.
		result := verdict(definition, nil)
		var got []string
		for i, problem := range result.Errors {
			got = append(got, fmt.Sprint(problem.Path, " ", problem.Code, " ", result.Problems[i]))
		}
		if !slices.Equal(got, want) {
			t.Fatalf("got:\n%s", strings.Join(got, "\n"))
		}
	}
}

func TestDefinitionRules(t *testing.T) {
	for _, c := range []struct {
		want      string
		questions []string
	}{
		{"valid", []string{`"Type":" Number ","required":"false","minimum":"1","default":"2","help_text":null`}},
		{"valid", []string{`"type":"decision","options":"[{\"label\":\"X\",\"value\":\"v\",\"preview\":null}]","recommended":"x"`}},
		{"valid", []string{`"type":"text_input","max_length":5.0,"default":""`}},
		{"valid", []string{`"type":"date"`, `"type":"boolean","show_if":{"field":"A","in":["1 March 2027"]}`}},
		{"wrong_type", []string{`"type":"boolean","required":"no"`}},
		{"wrong_type", []string{`"type":"text_input","options":null`}},
		{"wrong_type", []string{`"type":"confirm","consequences":[{"label":"x","detail":null}]`}},
		{"blank", []string{`"type":"single_select","options":["\u00a0"]`}},
		{"repeated", []string{`"type":"single_select","options":["x",{"label":"y","value":"x"}]`}},
		{"repeated", []string{`"type":"single_select","options":["x",{"label":"x","value":"y"}]`}},
		{"repeated_key", []string{`"type":"decision","options":["x"],"option_notes":{"x":"1","X":"2"}`}},
		{"ambiguous", []string{`"type":"decision","options":["MB","Mb"],"recommended":"mb"`}},
		{"not_allowed", []string{`"type":"date","format":"email"`}},
		{"not_allowed", []string{`"type":"ranking","options":["x","y"],"default":["x","y"]`}},
		{"conflict", []string{`"type":"text_input","min_length":3,"max_length":2`}},
		{"conflict", []string{`"type":"number","integer":true,"minimum":-0.9,"maximum":-0.1`}},
		{"conflict", []string{`"type":"multi_select","options":["x"],"min_items":2`}},
		{"conflict", []string{`"type":"assumption_review","assumptions":[{"label":"body.text"}]`}},
		{"conflict", []string{`"type":"boolean","show_if":{"field":"a","in":["Yes"]}`}},
		{"conflict", []string{`"type":"ranking","options":["x","y"]`, `"type":"boolean","show_if":{"field":"a","in":["x"]}`}},
		{"not_an_option", []string{`"type":"boolean"`, `"type":"boolean","show_if":{"field":"a","in":["Maybe"]}`}},
		{"too_large", []string{`"type":"number","maximum":1e99999999`}},
		{"too_large", []string{`"type":"number","maximum":"1e99999999"`}},
		{"too_large", []string{`"type":"ranking","options":["x","y"],"suggested":"[1e99999999]"`}},
	} {
		definition := formOf(c.questions...)
		if result := verdict(definition, nil); summary(result) != c.want {
			t.Errorf("%s: got %s %v, want %s", definition, summary(result), result.Problems, c.want)
		}
	}
}

func TestLimits(t *testing.T) {
	list := func(n int, entry string) string {
		entries := make([]string, n)
		for i := range entries {
			entries[i] = fmt.Sprintf(entry, i)
		}
		return "[" + strings.Join(entries, ",") + "]"
	}
	for name, c := range map[string]struct {
		limit int
		make  func(n int) []byte
	}{
		"questions": {500, func(n int) []byte {
			return []byte(`{"title":"T","fields":` + list(n, `{"id":"q%d","type":"date","text":"Q"}`) + `}`)
		}},
		"options": {2000, func(n int) []byte { return formOf(`"type":"ranking","options":` + list(n, `"o%d"`)) }},
		"items": {2000, func(n int) []byte {
			return formOf(`"type":"assumption_review","assumptions":` + list(n, `{"label":"i%d"}`))
		}},
		"choices": {20, func(n int) []byte {
			return formOf(`"type":"triage","triage_items":` + list(1000, `{"label":"i%d"}`) + `,"dispositions":` + list(n, `"d%d"`))
		}},
		"bytes": {4 << 20, func(n int) []byte {
			form := formOf(`"type":"date"`)
			return append(form, bytes.Repeat([]byte(" "), n-len(form))...)
		}},
	} {
		at, over := summary(verdict(c.make(c.limit), nil)), summary(verdict(c.make(c.limit+1), nil))
		if at != "valid" || over != "too_large" {
			t.Errorf("%s: got %s at the limit, and %s over it", name, at, over)
		}
	}

	strays := "{" + strings.Trim(list(5000, `"k%d":1`), "[]") + "}"
	result := compile(t, formOf(`"type":"date"`)).Validate([]byte(strays))
	if n := len(result.Errors); n != 101 || result.Errors[n-1].Code != validator.CodeTooLarge {
		t.Errorf("5,000 unknown keys gave %d problems", n)
	}
}

func TestPublishedSchemas(t *testing.T) {
	instance := func(text []byte) any {
		value, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
	text, err := os.ReadFile("../schema/form.schema.json")
	if err != nil {
		t.Fatal(err)
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("https://example.com/form", instance(text)); err != nil {
		t.Fatal(err)
	}
	published := compiler.MustCompile("https://example.com/form")
	for _, example := range schema.Examples() {
		compile(t, example.JSON)
		if err := published.Validate(instance(example.JSON)); err != nil {
			t.Errorf("%s: %v", example.Name, err)
		}
	}
	for _, bad := range []string{`"type":"decision"`, `"type":"date","top_n":1`, `"type":"dial"`} {
		if published.Validate(instance(formOf(bad))) == nil {
			t.Errorf("form.schema.json accepts %s", bad)
		}
	}

	form := compile(t, formOf(
		`"type":"multi_select","options":["x","y"],"allow_other":true`,
		`"type":"date","show_if":{"field":"a","in":["y"]}`,
	))
	c := jsonschema.NewCompiler()
	if err := c.AddResource("answers.json", instance([]byte(schema.FormatJSON(form.Definition().AnswerSchema())))); err != nil {
		t.Fatal(err)
	}
	for answers, want := range map[string]bool{
		`{"a":["x",{"other":"z"}]}`: true, `{"a":["y"],"b":"2027-01-01"}`: true,
		`{"a":["y"]}`: false, `{"a":["x"],"b":"2027-01-01"}`: false, `{"a":["z"]}`: false, `{}`: false,
	} {
		if got := c.MustCompile("answers.json").Validate(instance([]byte(answers))) == nil; got != want {
			t.Errorf("the answers' schema on %s: got %t", answers, got)
		}
	}
}

// mutate replaces one value, somewhere in the tree, with junk.
func mutate(random *rand.Rand, value any) any {
	junk := []string{`null`, `""`, `"x"`, `true`, `-1`, `1e300`, `[]`, `{}`, `[null]`, `[[]]`, `{"other":1}`, `{"edit":[]}`, `"[1]"`, `"{}"`,
		`"ranking"`, `"progress"`, `"triage"`, `["x","x"]`, `{"field":"owner","in":[{}]}`}
	switch value := value.(type) {
	case schema.Object:
		if len(value) > 0 && random.IntN(12) > 0 {
			at := random.IntN(len(value))
			if random.IntN(8) == 0 {
				value[at].Key = []string{"default", "show_if", "suggested", "options", "goals.1", "assumed.region.text"}[random.IntN(6)]
			} else {
				value[at].Value = mutate(random, value[at].Value)
			}
			return value
		}
	case []any:
		if len(value) > 0 && random.IntN(12) > 0 {
			at := random.IntN(len(value))
			value[at] = mutate(random, value[at])
			return value
		}
	}
	replacement, _ := schema.ParseJSON(junk[random.IntN(len(junk))])
	return replacement
}

func TestDamagedInputAlwaysGetsAVerdict(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	damage := func(name string, times int) []byte {
		value, _ := schema.ParseJSON(string(exampleFile(t, name)))
		for range times {
			if object, ok := value.(schema.Object); ok && object.Has("fields") {
				object.Set("fields", mutate(random, object.Get("fields")))
			} else {
				value = mutate(random, value)
			}
		}
		return []byte(schema.FormatJSON(value))
	}
	seen := map[string]int{}
	for i := range 1500 {
		definition, reply := damage("everything", i%2*3), damage("everything.answers", random.IntN(3))
		result := verdict(definition, reply)
		seen[string(result.Status)+string(result.Stage)]++
		if (result.Status == validator.Invalid) != (len(result.Errors) > 0) {
			t.Fatalf("%s\n%s\ngave %+v", definition, reply, result)
		}
		if result.Success && len(result.Defaulted) == 0 && result.Responses.Has("target") {
			if again := verdict(definition, []byte(summary(result))); summary(again) != summary(result) {
				t.Fatalf("%s is accepted as %s", summary(result), summary(again))
			}
		}
	}
	for _, outcome := range []string{"answered", "invaliddefinition", "invalidanswers"} {
		if seen[outcome] < 100 {
			t.Errorf("too few inputs gave %s: %v", outcome, seen)
		}
	}
}
