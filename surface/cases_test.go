package surface_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"reflect"
	"slices"
	"testing"

	"github.com/askform/askform/surface"
	"github.com/askform/askform/validator"
)

func decode(t *testing.T, data []byte) map[string]any {
	t.Helper()
	d := json.NewDecoder(bytes.NewReader(data))
	d.UseNumber()
	var value map[string]any
	if err := d.Decode(&value); err != nil {
		t.Fatal(err)
	}
	return value
}

type fileCase struct {
	Name                  string
	Form, Answers, Expect json.RawMessage
	Reply                 *string
	From                  surface.Name
}

func (c fileCase) reply() []byte {
	if c.Reply != nil {
		return []byte(*c.Reply)
	}
	return c.Answers
}

func readCases(t testing.TB) []fileCase {
	t.Helper()
	return readLines[fileCase](t, "conformance", "replies", "readings", "reviews", "grammar")
}

// readLines reads case files, which have one JSON value on each line.
func readLines[Case any](t testing.TB, names ...string) (cases []Case) {
	t.Helper()
	for _, name := range names {
		data, err := os.ReadFile("testdata/" + name + ".jsonl")
		if err != nil || len(data) == 0 {
			t.Fatalf("%s.jsonl is missing or empty: %v", name, err)
		}
		for line := range bytes.Lines(data) {
			var c Case
			if err := json.Unmarshal(line, &c); err != nil {
				t.Fatal(err)
			}
			cases = append(cases, c)
		}
	}
	return cases
}

func TestCaseFiles(t *testing.T) {
	for _, c := range readCases(t) {
		t.Run(c.Name, func(t *testing.T) {
			result := validator.Result{Success: true, Status: validator.Valid}
			form, err := validator.Compile(c.Form)
			if bad, ok := errors.AsType[*validator.Error](err); ok {
				result = bad.Result
			} else if c.reply() != nil {
				result = judge(t, form, string(c.reply()), c.From)
			}
			expect(t, result, decode(t, c.Expect))
		})
	}
}

func expect(t *testing.T, result validator.Result, want map[string]any) {
	t.Helper()
	text, err := json.Marshal(result)
	if err != nil {
		t.Fatal(err)
	}
	got := decode(t, text)
	got["valid"] = got["success"]
	var fields []string
	for _, problem := range result.Errors {
		fields = append(fields, problem.Field)
		if string(problem.Code) == want["code"] {
			got["code"] = want["code"]
		}
	}
	slices.Sort(fields)
	distinct := []any{}
	for _, field := range slices.Compact(fields) {
		distinct = append(distinct, field)
	}
	got["fields"] = distinct
	for key := range want {
		if !reflect.DeepEqual(got[key], want[key]) {
			t.Errorf("%s: got %v, want %v in %s", key, got[key], want[key], text)
		}
	}
}
