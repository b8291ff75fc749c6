package surface_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface"
	"github.com/askform/askform/validator"
)

// asking is a request for one required property, p.
func asking(property string) string {
	return `{"message":"M","requestedSchema":{"type":"object","required":["p"],"properties":{"p":` + property + `},"$defs":{
		"City":{"title":"City","type":"string","enum":["Oslo","Rome"]}, "a/b c":{"$ref":"#/$defs/City"}, "Small":{"type":"integer","maximum":9},
		"Loop":{"anyOf":[{"$ref":"#/$defs/Back"},{"type":"null"}]}, "Back":{"$ref":"#/$defs/Loop"}}}}`
}

func TestSchemasAsGeneratorsWriteThem(t *testing.T) {
	for _, c := range []struct{ property, answer, want string }{ // want is the value sent, or a problem
		{`{"type":["string","null"]}`, `""`, `null`},
		{`{"type":["null","integer"]}`, `"3.0"`, `3`},
		{`{"type":"boolean","nullable":true}`, `"no"`, `false`},
		{`{"oneOf":[{"type":"null"},{"type":"string","maxLength":2}]}`, `"abc"`, `at most 2 characters`},
		{`{"anyOf":[{"const":"a"},{"const":null}]}`, `""`, `null`},
		{`{"type":"string","enum":["a",null]}`, `""`, `an answer is required`},
		{`{"type":"string","const":null,"enum":null}`, `"x"`, `"x"`},
		{`{"$ref":"#/$defs/a~1b%20c"}`, `"rome"`, `"Rome"`},
		{`{"allOf":[{"$ref":"#/$defs/City"}],"default":"Oslo"}`, `null`, `"Oslo"`},
		{`{"$ref":"#/$defs/City","enum":["Rome","Bern"]}`, `"Oslo"`, `is not an option`},
		{`{"$ref":"#/$defs/Small","minimum":5}`, `10`, `above the maximum of 9`},
		{`{"anyOf":[{"$ref":"#/$defs/City"},{"const":7}]}`, `7`, `7`},
		{`{"type":"array","items":{"$ref":"#/$defs/City"}}`, `["Rome"]`, `["Rome"]`},
		{`{"type":"number","exclusiveMinimum":0}`, `0`, `must be more than 0`},
		{`{"type":"number","maximum":1,"exclusiveMaximum":true}`, `1`, `must be less than 1`},
		{`{"type":"number","maximum":1,"exclusiveMaximum":false}`, `1`, `1`},
		{`{"type":"boolean","const":true}`, `"yes"`, `true`},
		{`{"type":"boolean","const":true}`, `true`, `true`},
		{`{"type":"boolean","const":true}`, `"no"`, `is not an option`},
		{`{"const":"a"}`, `null`, `an answer is required`},
		{`{"type":"integer","enum":[30,10],"default":10}`, `null`, `10`},
		{`{"type":"number","oneOf":[{"const":0.5,"title":"Half"},{"const":1,"title":"All"}]}`, `"half"`, `0.5`},
		{`{"enum":[1,"1"]}`, `"1 (2)"`, `"1"`},
		{`{"type":"array","items":{"type":"integer","enum":[80,443]},"default":"[443]"}`, `null`, `[443]`},
		{`{"type":"string","format":"ipv4"}`, `"10.0.0.1"`, `"10.0.0.1"`},
		{`{"type":"number","format":"double"}`, `2.5`, `2.5`},
		{`{"type":"integer","format":"int32"}`, `3000000000`, `above the maximum of 2147483647`},
		{`{"type":"integer","maximum":9007199254740991}`, `1e16`, `above the maximum of 9007199254740991`},
		{`{"type":"string","maxLength":0}`, `""`, `""`},
		{`{"type":"string","maxLength":0}`, `"x"`, `is not an option`},
		{`{"type":"array","maxItems":0}`, `null`, `[]`},
		{`{"type":"string","enum":"[\"a\",\"b\"]"}`, `"b"`, `"b"`},
	} {
		got := replyTo(t, asking(c.property), `{"p":`+c.answer+`}`)
		refusedSo := strings.Contains(c.want, " ") && strings.HasPrefix(got, "invalid reply") && strings.Contains(got, c.want)
		if got != `{"action":"accept","content":{"p":`+c.want+`}}` && !refusedSo {
			t.Errorf("%s, answered %s: got %s, want %s", c.property, c.answer, got, c.want)
		}
	}
	whole := `{"message":"M","requestedSchema":{"$ref":"#/definitions/A","definitions":{"A":{"properties":{"p":{"type":"boolean"}},"required":"[\"p\"]"}}}}`
	if got := replyTo(t, whole, "y"); got != `{"action":"accept","content":{"p":true}}` {
		t.Error(got)
	}
}

func TestWhatAPersonSeesOfASchema(t *testing.T) {
	expectShown(t, asking(`{"$ref":"#/$defs/City"}`), "p (City)")
	expectShown(t, asking(`{"$ref":"#/$defs/City","title":"From"}`), "From")
	expectShown(t, asking(`{"type":"string","format":"uuid"}`), "Format: uuid.")
	if q := imported(t, asking(`{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991}`)).Form().Whole().Questions[0]; q.Limits() != "A whole number." {
		t.Error(q.Limits())
	}
}

func TestAnAnswerThatOnlyTheSchemaRefusesIsKept(t *testing.T) {
	r := imported(t, `{"message":"M","requestedSchema":{"properties":{"a":{"type":"string"},"b":{"type":"integer","format":"int32"}}}}`)
	_, err := r.Reply(judge(t, r.Form(), "1: kept\n2: 3000000000\nnote: too", surface.Text))
	bad, ok := errors.AsType[*validator.Error](err)
	if !ok || schema.FormatJSON([]any{bad.Result.Accepted, bad.Result.Rejected, bad.Result.Note}) != `[{"a":"kept"},{"b":"3000000000"},"too"]` {
		t.Errorf("got %v: %+v", err, bad)
	}
}

func TestWhatNoFormCanAskIsRefusedByName(t *testing.T) {
	for property, want := range map[string]string{
		`{"$ref":"#/$defs/Nowhere"}`:                      `points to nothing`,
		`{"$ref":"other.json#/a"}`:                        `never followed`,
		`{"$ref":"#/$defs/Loop"}`:                         `leads back to itself`,
		`{"$ref":"#/properties/p"}`:                       `leads back to itself`,
		`{"$ref":"#/$defs/Small","maximum":5}`:            `"maximum" is given twice`,
		`{"$ref":"#/$defs/City","const":"Bern"}`:          `no value to choose`,
		`{"type":"null"}`:                                 `no value to choose`,
		`{"type":["string","number"]}`:                    `the type ["string","number"]`,
		`{"anyOf":[{"type":"string"},{"type":"number"}]}`: `"anyOf"`,
		`{"type":"number","multipleOf":2}`:                `"multipleOf"`,
		`{"type":"string","x-secret":true}`:               `"x-secret"`,
		`{"type":"string","format":"password"}`:           `a secret`,
		`{"type":"string","writeOnly":true}`:              `a secret`,
		`{"type":"string","title":["a"]}`:                 `"title" must be a string`,
		`{"type":"string","enum":[1]}`:                    `not of the type "string"`,
		`{"enum":[[1]]}`:                                  `not a string, a number or a boolean`,
		`{"title":"T"}`:                                   `needs a "type"`,
	} {
		expectRefusal(t, asking(property), want, `"p"`)
	}
	expectRefusal(t, asking(`{"type":"string","pattern":"(?=a)"}`), "not RE2", "'p'")
	expectRefusal(t, asking(`{"enum":[1],"minimum":1e99999999}`), "exponent")
	expectRefusal(t, `{"mode":"url","message":"M","url":"https://example.com"}`, `"url"`)
	expectRefusal(t, `{"message":"M","requestedSchema":{"type":"string"}}`, `must be "object"`)
	expectRefusal(t, `{"message":"M","requestedSchema":{"properties":{"p":{"type":"object","properties":{"q":{"writeOnly":true}}}}}}`, `"p"`)
	expectRefusal(t, asking(`{"type":"array","items":{"format":"password"}}`), "a secret")
	expectRefusal(t, asking(`{"type":"array","items":{"$ref":"other.json"}}`), "never followed")
}

func TestANestedSchemaIsAskedAsARequest(t *testing.T) {
	for _, c := range []struct{ property, good, want, bad string }{
		{`{"type":"array","items":{"type":"string"}}`, `["a","b"]`, `["a","b"]`, `[1]`},
		{`{"type":"array","items":{"$ref":"#/$defs/City"}, "contains":{"const":"Rome"}}`, `["Rome"]`, `["Rome"]`, `["Bern"]`},
		{`{"type":"object","required":["n"],"properties":{"n":{"type":"integer"},"on":{"type":"boolean"}}}`, "1.n: 5\n1.2: no", `{"n":5,"on":false}`, "1.n: many"},
		{`{"type":"object","properties":{"next":{"$ref":"#/properties/p"},"n":{"$ref":"#/$defs/Small"}}}`, `{"next":{"n":9}}`, `{"next":{"n":9}}`, `{"next":{"n":10}}`},
		{`{"anyOf":[{"type":"object","required":["a"]},{"type":"array"}]}`, `[]`, `[]`, `{}`},
	} {
		request := asking(c.property)
		if got := replyTo(t, request, c.good); got != `{"action":"accept","content":{"p":`+c.want+`}}` {
			t.Errorf("%s: got %s", c.property, got)
		}
		if result := judge(t, imported(t, request).Form(), c.bad, surface.Text); result.Success {
			t.Errorf("%s takes %s", c.property, c.bad)
		}
	}
}

func TestReferencesAreBounded(t *testing.T) {
	chain := func(length, width int) string {
		defs := []string{fmt.Sprintf(`"d%d":{"const":"a"}`, length)}
		for i := range length {
			next := strings.Repeat(fmt.Sprintf(`,{"$ref":"#/$defs/d%d"}`, i+1), width)[1:]
			defs = append(defs, fmt.Sprintf(`"d%d":{"anyOf":[%s]}`, i, next))
		}
		return `{"requestedSchema":{"properties":{"p":{"$ref":"#/$defs/d0"}},"$defs":{` + strings.Join(defs, ",") + `}}}`
	}
	imported(t, chain(15, 1))
	expectRefusal(t, chain(16, 1), "more than 16 references deep")
	expectRefusal(t, chain(15, 10), "expand to more than 4 MiB")
}
