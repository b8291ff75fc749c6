package surface_test

import (
	"strings"
	"testing"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface"
)

const (
	mcpRequest = `{"jsonrpc":"2.0","id":4,"method":"elicitation/create","params":{"message":"Set up","requestedSchema":{"type":"object",
		"required":["zone","agree"],"properties":{
		"zone":{"type":"string","oneOf":[{"const":"eu-1","title":"Europe"},{"const":"","title":"Anywhere"}]},
		"agree":{"type":"boolean"},"size":{"type":"integer","minimum":1,"default":0},
		"tags":{"type":"array","items":{"type":"string","enum":["a","b"]}}}}}}`
	acpRequest = `{"sessionId":"s","mode":"form","message":"Which store?","requestedSchema":{"type":"object","properties":{
		"question_0":{"type":"string","title":"Store","oneOf":[{"const":"SQLite","title":"SQLite"},
			{"const":"Redis","title":"Redis","description":"A server","_meta":{"_claude/askUserQuestionOption":{"preview":"port 6379"}}}]},
		"question_0_custom":{"type":"string","title":"Other"}}}}`
	toolQuestions = `[{"question":"Which?","header":"H","multiSelect":true,"options":[{"label":"A, B","description":"d"},{"label":"C","description":"e"}]}]`
	consent       = `{"message":"Delete it?","requestedSchema":{"type":"object","properties":{}}}`
)

func imported(t *testing.T, request string) *surface.Request {
	t.Helper()
	r, err := surface.Import([]byte(request))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestImportedForms(t *testing.T) {
	var ids []string
	for _, q := range imported(t, mcpRequest).Form().Whole().Questions {
		ids = append(ids, q.ID+":"+string(q.Kind))
	}
	if got := strings.Join(ids, " "); got != "zone:single_select agree:boolean size:number tags:multi_select" {
		t.Error(got)
	}
	want := `{"title":"Store","fields":[{"id":"question_0","type":"single_select","text":"Which store?",` +
		`"options":["SQLite",{"label":"Redis","description":"A server","preview":"port 6379"}],"allow_other":true,"required":false}]}`
	if got := schema.FormatJSON(imported(t, acpRequest).Form().Whole().Source); got != want {
		t.Error(got)
	}
}

func TestRepliesInTheRequestsOwnProtocol(t *testing.T) {
	tool := `{"questions":` + toolQuestions
	for _, c := range []struct{ request, reply, want string }{
		{mcpRequest, `{"zone":"Europe","agree":"No","size":"3","tags":["b"]}`, `{"action":"accept","content":{"zone":"eu-1","agree":false,"size":3,"tags":["b"]}}`},
		{mcpRequest, "1: 2\n2: y\nnote: soon", `{"action":"accept","content":{"zone":"","agree":true},"_meta":{"askform/note":"soon"}}`},
		{mcpRequest, "decline", `{"action":"decline"}`},
		{mcpRequest, "", `{"action":"cancel"}`},
		{mcpRequest, `{"zone":"Europe"}`, `invalid reply: 'agree'`},
		{acpRequest, "other: tape", `{"action":"accept","content":{"question_0_custom":"tape"}}`},
		{acpRequest, "2\nnote: managed", `{"action":"accept","content":{"question_0":"Redis","question_0_custom":"managed"}}`},
		{tool + "}", "1, 2, other: D", tool + `,"answers":{"Which?":"\"A, B\", C, D"}}`},
		{tool + "}", "decline", tool + `,"answers":{}}`},
		{consent, "y", `{"action":"accept","content":{}}`},
		{consent, "n", `{"action":"decline"}`},
	} {
		r := imported(t, c.request)
		got, err := r.Reply(judge(t, r.Form(), c.reply, surface.Auto))
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, c.want) {
			t.Errorf("%q: got %s, want %s", c.reply, got, c.want)
		}
	}
}

func TestWhatIsOutsideTheSubsetIsRefusedByName(t *testing.T) {
	for property, want := range map[string]string{
		`{"$ref":"#/$defs/a"}`:                       `references are never followed`,
		`{"type":"object","properties":{}}`:          `the type "object"`,
		`{"type":["string","null"]}`:                 `the type ["string","null"]`,
		`{"type":"number","multipleOf":2}`:           `the keyword "multipleOf"`,
		`{"type":"string","format":"ipv4"}`:          `the format "ipv4"`,
		`{"type":"string","enum":[1]}`:               `not a string`,
		`{"type":"array","items":{"type":"string"}}`: `no "enum" or "anyOf"`,
	} {
		_, err := surface.Import([]byte(`{"message":"M","requestedSchema":{"type":"object","properties":{"p":` + property + `}}}`))
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), `"p"`) {
			t.Errorf("%s: got %v", property, err)
		}
	}
	if _, err := surface.Import([]byte(`{"mode":"url","message":"M","url":"https://example.com"}`)); err == nil || !strings.Contains(err.Error(), `"url"`) {
		t.Errorf("URL mode: got %v", err)
	}
}
