package validator_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

func oneQuestion(keys string) []byte {
	return []byte(`{"title":"T","fields":[{"id":"a","text":"Q",` + keys + `}]}`)
}

func requestFor(rules string) string {
	return `"type":"request","name":"n","schema":` + rules
}

// outcomeOf is the answer, or else the first problem's code and sentence.
func outcomeOf(result validator.Result) string {
	if result.Errors != nil {
		return string(result.Errors[0].Code) + " " + result.Problems[0]
	}
	return schema.FormatJSON(result.Responses.Get("a"))
}

func TestFilesSecretsAndValues(t *testing.T) {
	const (
		png  = `{"name":"A.PNG","size":9,"media_type":"image/png"}`
		flat = `{"type":"object","required":["n"],"additionalProperties":false,"properties":{"n":{"type":"integer","maximum":9},"on":{"type":"boolean"},"k":{"enum":[1,"two"]}}}`
		tree = `{"$ref":"#/$defs/t","$defs":{"t":{"type":"object","properties":{"kids":{"type":"array","items":{"$ref":"#/$defs/t"}}}}}}`
		one  = `{"oneOf":[{"properties":{"kind":{"const":"url"},"url":{"type":"string"}}},{"properties":{"kind":{"const":"sql"},"port":{"type":"integer"}}}]}`
	)
	for _, c := range []struct{ question, answer, want string }{
		{`"type":"file"`, png, `[` + png + `]`},
		{`"type":"file","accept":".jpg, .png"`, png, `[` + png + `]`},
		{`"type":"file","accept":["IMAGE/*"]`, png, `[` + png + `]`},
		{`"type":"file","accept":["image/gif",".g"]`, png, `format`},
		{`"type":"file","max_bytes":8`, png, `above_maximum 'a': 0.size`},
		{`"type":"file"`, `{"name":"a","size":26214401,"media_type":"a/b"}`, `above_maximum`},
		{`"type":"file"`, `[` + png + `,` + png + `]`, `too_many`},
		{`"type":"file"`, `[{"name":"a","size":1,"media_type":"a/b","data":"AA=="}]`, `unknown_key`},
		{`"type":"file"`, `"/etc/passwd"`, `wrong_type`},
		{`"type":"file"`, `[]`, `required 'a': an answer is required; where a form cannot send files`},
		{`"type":"file","accept":"png"`, png, `conflict 'a': accept: "png" is neither`},
		{`"type":"file","default":[` + png + `]`, png, `not_allowed`},
		{`"type":"secret"`, `{"path":"/p"}`, `{"path":"/p"}`},
		{`"type":"secret"`, `{"given":true}`, `{"given":true}`},
		{`"type":"secret"`, `{"given":false}`, `wrong_type`},
		{`"type":"secret"`, `{"given":"hunter2"}`, `wrong_type`},
		{`"type":"secret"`, `{"given":true,"value":"hunter2"}`, `wrong_type`},
		{`"type":"secret","required":false`, `""`, `null`},
		{`"type":"secret","pattern":"("`, `{}`, `pattern`},
		{`"type":"text_input","path_kind":"socket"`, `"x"`, `not_an_option`},
		{`"type":"text_input","path_kind":"file","path_options":["a"]`, `"b"`, `"b"`},
		{requestFor(`{}`), `[]`, `[]`},
		{requestFor(`{}`), `{}`, `{}`},
		{requestFor(`{}`), `false`, `false`},
		{requestFor(`{}`), `"[1]"`, `"[1]"`},
		{requestFor(`{}`), `" "`, `required`},
		{requestFor(`{"type":"array"}`), `"[1]"`, `[1]`},
		{requestFor(`{"type":"array"}`) + `,"default":[]`, `null`, `[]`},
		{requestFor(`{"type":"array"}`) + `,"default":1`, `[]`, `wrong_type 'a': default`},
		{requestFor(flat), `{"n":"5","on":"false","k":"1"}`, `{"n":5,"on":false,"k":1}`},
		{requestFor(flat), `{"n":10}`, `above_maximum 'a': n: 10`},
		{requestFor(flat), `{"n":1,"z":1}`, `unknown_key`},
		{requestFor(flat), `{}`, `required 'a': n:`},
		{requestFor(tree), `{"kids":[{"kids":[]}]}`, `{"kids":[{"kids":[]}]}`},
		{requestFor(tree), `{"kids":[{"kids":1}]}`, `wrong_type 'a': kids[0].kids`},
		{requestFor(one), `{"kind":"sql","port":"x"}`, `wrong_type 'a': port`},
		{requestFor(`{"multipleOf":2}`), `3`, `conflict 'a': 3 does not meet the schema's "multipleOf"`},
		{requestFor(`{"not":{"const":3}}`), `3`, `conflict`},
		{requestFor(`{"format":"uuid"}`), `"x"`, `format 'a': "x" is not in the format uuid`},
		{requestFor(`{"propertyNames":{"maxLength":1}}`), `{"ab":1}`, `conflict`},
		{requestFor(`{"$schema":"http://json-schema.org/draft-07/schema#","items":[{"type":"string"}]}`), `[1]`, `wrong_type`},
		{requestFor(`{"type":"text"}`), `1`, `conflict 'a': schema: is not a JSON Schema`},
		{requestFor(`{"$ref":"#/nowhere"}`), `1`, `conflict 'a': schema: is not a JSON Schema`},
		{requestFor(`{"$ref":"file:///etc/passwd"}`), `1`, `conflict 'a': schema: refers to something outside`},
		{requestFor(`{"$id":"https://a.test/s","items":{"$ref":"other"}}`), `1`, `conflict 'a': schema: refers to something outside`},
		{requestFor(`{"$schema":"https://a.test/meta"}`), `1`, `conflict 'a': schema: refers to something outside`},
		{requestFor(`{"items":{"$ref":"http://json-schema.org/draft-07/schema#"}}`), `1`, `conflict 'a': schema: refers to something outside`},
		{requestFor(`{"$dynamicAnchor":"n","items":{"$dynamicRef":"#n"}}`), `1`, `conflict 'a': schema: has a dynamic`},
		{requestFor(`{"properties":{"p":{"format":"password"}}}`), `1`, `conflict 'a': schema: asks for a secret`},
		{requestFor(`{"$ref":"#"}`), `1`, `too_large`},
		{requestFor(`{"pattern":"(?=a)"}`), `1`, `pattern 'a': schema: the pattern`},
		{requestFor(`{"pattern":"` + strings.Repeat("a{1000}", 40) + `"}`), `1`, `too_large`},
		{requestFor(`{"allOf":[` + strings.Repeat("{},", 1000) + `{}]}`), `1`, `too_large`},
		{`"type":"request","name":"n"`, `1`, `required 'a': schema`},
	} {
		if got := outcomeOf(verdict(oneQuestion(c.question), []byte(`{"a":`+c.answer+`}`))); !strings.HasPrefix(got, c.want) {
			t.Errorf("%.200s with %s: got %s, want %s", c.question, c.answer, got, c.want)
		}
	}
}

// Each of these would take years to check.
func TestASchemaCannotCostWithoutBound(t *testing.T) {
	var doubling strings.Builder
	for i := range 60 {
		fmt.Fprintf(&doubling, `"d%d":{"allOf":[{"$ref":"#/$defs/d%d"},{"$ref":"#/$defs/d%[2]d"}]},`, i, i+1)
	}
	definitions := `"$defs":{` + doubling.String() + `"d60":{}}`
	deep := strings.Repeat("[", 28) + strings.Repeat("]", 28)
	for rules, answer := range map[string]string{
		`{"$ref":"#/$defs/d0",` + definitions + `}`:                                                   `1`,
		`{"propertyNames":{"$ref":"#/$defs/d0"},` + definitions + `}`:                                 `{"k":1}`,
		`{"patternProperties":{"":{"$ref":"#/$defs/d0"}},` + definitions + `}`:                        `{"k":1}`,
		`{"dependentSchemas":{"k":{"$ref":"#/$defs/d0"}},` + definitions + `}`:                        `{"k":1}`,
		`{"items":{"allOf":[{"$ref":"#"},{"$ref":"#"},{"$ref":"#"},{"$ref":"#"}]}}`:                   deep,
		`{"type":"array","contains":{"anyOf":[{"$ref":"#"},{"$ref":"#"},{"$ref":"#"},{"$ref":"#"}]}}`: `"` + deep + `"`,
	} {
		if got := outcomeOf(verdict(oneQuestion(requestFor(rules)), []byte(`{"a":`+answer+`}`))); !strings.HasPrefix(got, "too_large") {
			t.Errorf("%.80s: got %s", rules, got)
		}
	}
}

func TestOnlyATypedPathIsOpened(t *testing.T) {
	var opened []string
	form := compile(t, oneQuestion(`"type":"file"`)).WithPaths(func(_ *schema.Question, path string) (schema.Object, error) {
		opened = append(opened, path)
		return nil, fmt.Errorf("no %s", path)
	})
	for _, answer := range []string{`"/p"`, `["/p"]`, `{"path":"/p"}`, `[{"name":"p","size":1,"media_type":"a/b","path":"/p"}]`} {
		form.Validate([]byte(`{"a":` + answer + `}`))
	}
	result := form.Judge(schema.Reply{Action: schema.Accept, Answers: schema.Object{{Key: "a", Value: schema.Paths(" typed \n")}}})
	if fmt.Sprint(opened) != "[typed]" || result.Errors[0].Hint != "no typed" || !strings.Contains(result.Rejected.Get("a").(string), "typed") {
		t.Errorf("opened %q, and gave %s", opened, asJSON(t, result))
	}
}
