package surface_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/askform/askform/internal/surface/elicit"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface"
	"github.com/askform/askform/validator"
)

func compile(t testing.TB, definition string) *validator.Form {
	t.Helper()
	form, err := validator.Compile([]byte(definition))
	if err != nil {
		t.Fatal(err, definition)
	}
	return form
}

// formOf makes a form of questions a, b, c…, worded "Ask a?" and so on.
func formOf(t testing.TB, questions ...string) *validator.Form {
	t.Helper()
	var fields []string
	for i, keys := range questions {
		id := string(rune('a' + i))
		fields = append(fields, `{"id":"`+id+`","text":"Ask `+id+`?",`+keys+`}`)
	}
	return compile(t, `{"title":"T","form_id":"f1","fields":[`+strings.Join(fields, ",")+`]}`)
}

func example(t testing.TB, name string) *validator.Form {
	t.Helper()
	data, err := os.ReadFile("../schema/examples/" + name + ".json")
	if err != nil {
		t.Fatal(err)
	}
	return compile(t, string(data))
}

func judge(t testing.TB, form *validator.Form, reply string, from surface.Name) validator.Result {
	t.Helper()
	result, err := surface.Validate(form, []byte(reply), from)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func after(t testing.TB, form *validator.Form, reply string, from surface.Name) *validator.Form {
	t.Helper()
	rest, err := surface.After(form, []byte(reply), from)
	if err != nil {
		t.Fatal(err, reply)
	}
	return rest
}

func render(t testing.TB, form *validator.Form, to surface.Name, options surface.Options) string {
	t.Helper()
	payload, err := surface.Render(form, to, options)
	if err != nil {
		t.Fatal(err)
	}
	return payload
}

// summary is the responses, or each problem as field:code, or else the status;
// and then any note.
func summary(result validator.Result) string {
	var parts []string
	for _, problem := range result.Errors {
		parts = append(parts, problem.Field+":"+string(problem.Code))
	}
	if result.Status == validator.Answered {
		parts = append(parts, schema.FormatJSON(result.Responses))
	} else if parts == nil {
		parts = append(parts, string(result.Status))
	}
	if result.Note != "" {
		parts = append(parts, "note="+result.Note)
	}
	return strings.Join(parts, " ")
}

func asJSON(t testing.TB, value any) string {
	t.Helper()
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// toolInput is a payload for AskUserQuestion.
type toolInput struct {
	Batches []struct{ Questions []toolQuestion }
	Text    string
}

type toolQuestion struct {
	Question, Header string
	MultiSelect      bool
	Options          []struct{ Label, Description, Preview string }
}

func askUser(t testing.TB, form *validator.Form) toolInput {
	t.Helper()
	var input toolInput
	if err := json.Unmarshal([]byte(render(t, form, surface.AskUser, surface.Options{})), &input); err != nil {
		t.Fatal(err)
	}
	return input
}

// renderBasic asks as the MCP server does of a client that draws no numbers or lists.
func renderBasic(t testing.TB, form *validator.Form, inRounds bool) string {
	t.Helper()
	payload, err := elicit.Params(form, "", elicit.Dialect{Basic: true, InRounds: inRounds})
	if err != nil {
		t.Fatal(err)
	}
	return payload
}
