package surface_test

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface"
	"github.com/askform/askform/validator"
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
		if got := replyTo(t, c.request, c.reply); !strings.HasPrefix(got, c.want) {
			t.Errorf("%q: got %s, want %s", c.reply, got, c.want)
		}
	}
}

// replyTo returns the protocol's reply, or else the error's text.
func replyTo(t *testing.T, request, reply string) string {
	t.Helper()
	r := imported(t, request)
	got, err := r.Reply(judge(t, r.Form(), reply, surface.Auto))
	if err != nil {
		return err.Error()
	}
	return got
}

func expectRefusal(t *testing.T, request string, wants ...string) {
	t.Helper()
	_, err := surface.Import([]byte(request))
	for _, want := range wants {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.300s: got %v, want %s", request, err, want)
		}
	}
}

// expectShown holds the text of a request's form to have each of the wanted passages.
func expectShown(t *testing.T, request string, wants ...string) {
	t.Helper()
	text := render(t, imported(t, request).Form(), surface.Text, surface.Options{})
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in:\n%s", want, text)
		}
	}
}

type importCase struct {
	Name, Reply string
	Request     json.RawMessage
	Expect      struct {
		Output   json.RawMessage
		Mentions []string
		Exit     int // the command's: 1 for an invalid reply
	}
}

// The schema of the cases named pydantic is as pydantic 2.14 wrote it.
func TestImportCaseFile(t *testing.T) {
	for _, c := range readLines[importCase](t, "imports") {
		t.Run(c.Name, func(t *testing.T) {
			r := imported(t, string(c.Request))
			got, err := r.Reply(judge(t, r.Form(), c.Reply, surface.Auto))
			if bad, ok := errors.AsType[*validator.Error](err); ok && c.Expect.Exit == 1 {
				got = asJSON(t, bad.Result)
			} else if err != nil || c.Expect.Exit == 1 {
				t.Fatalf("got %s, %v", got, err)
			}
			if c.Expect.Output != nil && !reflect.DeepEqual(decode(t, []byte(got)), decode(t, c.Expect.Output)) {
				t.Errorf("got %s, want %s", got, c.Expect.Output)
			}
			for _, want := range c.Expect.Mentions {
				if !strings.Contains(got, want) {
					t.Errorf("%q is not in %s", want, got)
				}
			}
		})
	}
}
