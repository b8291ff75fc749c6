package validator_test

import (
	"bytes"
	"encoding/json"
	"os"
	"reflect"
	"regexp"
	"slices"
	"testing"

	"github.com/askform/askform/validator"
)

// These groups are typed or host replies, which a surface must decode first.
var needsSurface = regexp.MustCompile(`^(terse|typed|host)/`)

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

func TestCaseFiles(t *testing.T) {
	for _, file := range []string{"testdata/conformance.jsonl", "testdata/replies.jsonl"} {
		data, err := os.ReadFile(file)
		if err != nil || len(data) == 0 {
			t.Fatalf("%s is missing or empty: %v", file, err)
		}
		for line := range bytes.Lines(data) {
			var c struct {
				Name                  string
				Form, Answers, Expect json.RawMessage
				Reply                 *string
			}
			if err := json.Unmarshal(line, &c); err != nil {
				t.Fatal(err)
			}
			if needsSurface.MatchString(c.Name) {
				continue
			}
			reply := []byte(c.Answers)
			if c.Reply != nil {
				reply = []byte(*c.Reply)
			}
			t.Run(c.Name, func(t *testing.T) { expect(t, validator.Validate(c.Form, reply), decode(t, c.Expect)) })
		}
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
