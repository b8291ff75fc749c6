package surface_test

import (
	"strings"
	"testing"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface"
)

func TestASecretInAReplyIsNeverRepeated(t *testing.T) {
	lone := compile(t, `{"title":"T","fields":[{"id":"token","type":"secret","text":"Token"}]}`)
	for _, reply := range []string{
		`hunter2`, `2: hunter2`, `token: hunter2`, `tokn: hunter2`, `"hunter2"`, `["hunter2"]`, `{"token":"hunter2"`, `{"token":"hunter2"}`, `{"tokn":"hunter2"}`,
		`{"token":["hunter2"]}`, `{"token":{"hunter2":1}}`, `{"token":{"path":"/p","value":"hunter2"}}`, `{"token":"hunter2","token":"hunter2"}`, `{"token.x":"hunter2"}`,
		`[{"token":"hunter2"},{"token":{"path":"/p"}}]`, `{"action":"accept","content":{"q02_token":"hunter2"}}`, `{"answers":{"Your publish token":"hunter2"}}`,
	} {
		for _, from := range []surface.Name{surface.Auto, surface.JSON, surface.Text, surface.Elicit, surface.AskUser} {
			for _, result := range []string{asJSON(t, judge(t, example(t, "secret"), reply, from)), asJSON(t, judge(t, lone, reply, from))} {
				if strings.Contains(result, "hunter2") {
					t.Errorf("%s from %s: %s", reply, from, result)
				}
			}
		}
	}
}

func TestAValueOnEachSurface(t *testing.T) {
	form := example(t, "data-source")
	const want = `{"source":{"connection":"dw","table":"orders","limit":5,"live":false},"filters":[{"column":"a","not":1}]}`
	for reply, from := range map[string]surface.Name{
		"1.1: dw\n1.table: orders\nsource.limit: 5\n1.4: no\n2: [{\"column\":\"a\",\"not\":1}]":                                                                                  surface.Text,
		`1: {"connection":"dw","table":"orders","limit":5,"live":false}` + "\n2: ```json\n[{\"column\":\"a\",\n\"not\":1}]\n```":                                                 surface.Text,
		`[{"source":{"connection":"dw","table":"orders","limit":0}},{"source.limit":5,"source.live":"No","filters":[{"column":"a","not":1}]}]`:                                   surface.JSON,
		`{"action":"accept","content":{"q01_source_01":"dw","q01_source_02":"orders","q01_source_03":5,"q01_source_04":"false","q02_filters":"[{\"column\":\"a\",\"not\":1}]"}}`: surface.Elicit,
	} {
		if result := judge(t, form, reply, from); schema.FormatJSON(result.Responses) != want {
			t.Errorf("%s: got %s", reply, asJSON(t, result))
		}
	}
	if result := judge(t, form, "1.1: dw\n1.3: many\n2: [{", surface.Text); schema.FormatJSON(result.Rejected) != `{"source":"{\"connection\":\"dw\",\"limit\":\"many\"}","filters":"[{"}` {
		t.Error(asJSON(t, result))
	}
}

func TestJSONIsALoneRequestsAnswerUnlessItLooksLikeAReply(t *testing.T) {
	form := compile(t, `{"title":"T","fields":[{"id":"v","type":"request","text":"V","name":"n","schema":{}}]}`)
	for reply, want := range map[string]string{
		`["a","b"]`: `["a","b"]`, `[]`: `[]`, `[{"a":1},{"b":2}]`: `[{"a":1},{"b":2}]`, `{"a":1}`: `{"a":1}`,
		`{"v":{"a":1}}`: `{"a":1}`, `[{},"[1]"]`: `[1]`, `[{"v":1},{"v":2}]`: `2`, `1: {"v":1}`: `{"v":1}`,
	} {
		for _, from := range []surface.Name{surface.Auto, surface.Text} {
			if result := judge(t, form, reply, from); schema.FormatJSON(result.Responses) != `{"v":`+want+`}` {
				t.Errorf("%s from %s: got %s", reply, from, asJSON(t, result))
			}
		}
	}
}
