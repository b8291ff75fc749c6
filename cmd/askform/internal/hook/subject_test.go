package hook

import (
	"encoding/json"
	"os"
	"path/filepath"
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

func TestAChangeIsShownAsADiff(t *testing.T) {
	folder := t.TempDir()
	for name, text := range map[string]string{"f": "1\n2\n3\n4\nx a\n6 a\n", "binary": "\xff"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	edit := func(from, to string, all bool) inputs {
		return inputs{"old_string": from, "new_string": to, "replace_all": all}
	}
	const unplaced = "@@ -? +? @@ the place in the file is not known\n"
	for _, c := range []struct {
		tool, file string
		in         inputs
		want       string
	}{
		{"Edit", "f", edit("x", "y\nz", false), "@@ -2,5 +2,6 @@\n 2\n 3\n 4\n-x a\n+y\n+z a\n 6 a"},
		{"Edit", "f", edit(" a", "", true), "@@ -2,5 +2,5 @@\n 2\n 3\n 4\n-x a\n-6 a\n+x\n+6"},
		{"Edit", "f", edit("a", "b", false), unplaced + "-a\n+b"},
		{"Edit", "f", edit("q\n", "", false), unplaced + "-q\n-"},
		{"Edit", "f", edit("", "b", true), unplaced + "+b"},
		{"Edit", "new", edit("", "b\n", false), "@@ -0,0 +1 @@ a new file\n+b"},
		{"Write", "f", inputs{"content": "1\n2\n3\n4\n"}, "@@ -2,5 +2,3 @@\n 2\n 3\n 4\n-x a\n-6 a"},
		{"Write", "new", inputs{"content": "a"}, "@@ -0,0 +1 @@ a new file\n+a\n\\ No newline at end of file"},
		{"Write", "new", inputs{"content": ""}, "@@ -? +? @@ a new file"},
		{"Write", "binary", inputs{"content": "a"}, "@@ -? +? @@ all that the file holds now is replaced\n+a"},
		{"Write", "f", inputs{"content": 1}, ""},
		{"Read", "f", inputs{}, ""},
	} {
		c.in["file_path"] = filepath.Join(folder, c.file)
		if got := diffOf(c.tool, c.in); got != c.want {
			t.Errorf("%s %v\n got %q\nwant %q", c.tool, c.in, got, c.want)
		}
	}
}
