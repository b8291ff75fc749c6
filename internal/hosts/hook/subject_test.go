package hook

import (
	"encoding/json"
	"testing"
)

func subjectOf(t *testing.T, tool, input string) string {
	t.Helper()
	var in inputs
	if err := json.Unmarshal([]byte(input), &in); err != nil {
		t.Fatal(err)
	}
	subject, _ := describe(tool, in)
	return subject
}

func TestDifferentCallsHaveDifferentSubjects(t *testing.T) {
	seen := map[string]string{}
	for _, input := range []string{
		`{}`, `{"a":""}`, `{"a":"\n"}`, `{"a":null}`, `{"a":"x"}`, `{"a":" x"}`, `{"a":"x\n"}`, `{"a":"\nx"}`, `{"A":"x"}`,
		`{"a":"x","b":true}`, `{"a":"x","b":"true"}`, `{"a":"x\nb = true"}`, `{"a: x\nb":true}`, `{"a":"x\ny","b":true}`, `{"a":"x\ny\nb = true"}`,
		`{"a":["x"]}`, `{"a":"[\"x\"]"}`, `{"a":9007199254740992}`, `{"a":9007199254740993}`,
		`{"a":"x","description":"d"}`, `{"a":"x","timeout":1}`,
	} {
		subject := subjectOf(t, "mcp__any__tool", input)
		if other, taken := seen[subject]; taken {
			t.Errorf("%s and %s are both %q", other, input, subject)
		}
		seen[subject] = input
	}
}

func TestASubjectLeavesOutOnlyWhatIsHarmlessAndPutsFlagsFirst(t *testing.T) {
	got := subjectOf(t, "Bash", `{"timeout":5,"later":{"z":1,"a":"<"},"command":"cd a\nls","description":"d","dangerouslyDisableSandbox":true}`)
	if want := "dangerouslyDisableSandbox = true\nlater = {\"a\":\"<\",\"z\":1}\ncommand:\n  cd a\n  ls"; got != want {
		t.Errorf("got %q", got)
	}
}

func TestALoneCommandCannotPassForAnotherCall(t *testing.T) {
	if got := subjectOf(t, "Bash", `{"command":"cat <<E\n a\nE","timeout":5}`); got != "cat <<E\n a\nE" {
		t.Errorf("got %q", got)
	}
	for _, other := range []string{`{"command":"ls","dangerouslyDisableSandbox":true}`, `{"a b":1}`, `{"a":1}`, `{"command":"a: b"}`, `{}`} {
		subject := subjectOf(t, "Bash", other)
		if subjectOf(t, "Bash", compact(inputs{"command": subject})) == subject {
			t.Errorf("a command passes for %s", other)
		}
	}
}

func TestDifferentChangesHaveDifferentSubjects(t *testing.T) {
	seen := map[string]bool{}
	for _, input := range []string{`"old_string":"a","new_string":"b"`, `"old_string":"ab","new_string":""`, `"old_string":"a","new_string":"b","replace_all":true`, `"old_string":"a"`} {
		seen[subjectOf(t, "Edit", `{"file_path":"/f",`+input+`}`)] = true
	}
	if len(seen) != 4 {
		t.Error(seen)
	}
}
