package validator_test

import (
	"encoding/json"
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// formOf makes a form of questions a, b, c…, each given without id and text.
func formOf(questions ...string) []byte {
	for i, keys := range questions {
		questions[i] = `{"id":"` + string(rune('a'+i)) + `","text":"Q",` + keys + `}`
	}
	return []byte(`{"title":"T","form_id":"f1","fields":[` + strings.Join(questions, ",") + `]}`)
}

func compile(t testing.TB, definition []byte) *validator.Form {
	t.Helper()
	form, err := validator.Compile(definition)
	if err != nil {
		t.Fatal(err)
	}
	return form
}

func exampleFile(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("../schema/examples/" + name + ".json")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// summary is the responses, or the codes of the problems, or else the status.
func summary(result validator.Result) string {
	switch result.Status {
	case validator.Answered:
		return schema.FormatJSON(result.Responses)
	case validator.Invalid:
		var codes []string
		for _, problem := range result.Errors {
			codes = append(codes, string(problem.Code))
		}
		return strings.Join(codes, " ")
	}
	return string(result.Status)
}

func asJSON(t testing.TB, result validator.Result) string {
	t.Helper()
	text, err := json.Marshal(result)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// verdict judges a reply, or with nil the form alone.
func verdict(definition, reply []byte) validator.Result {
	form, err := validator.Compile(definition)
	if bad, ok := errors.AsType[*validator.Error](err); ok {
		return bad.Result
	}
	if reply == nil {
		return validator.Result{Success: true, Status: validator.Valid}
	}
	return form.Validate(reply)
}
