package files

import (
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

func shell(t *testing.T, script string) {
	t.Helper()
	const commit = `commit() { git add -A; git -c user.name=N -c user.email=n@example.com commit -qm m; };`
	if output, err := exec.Command("sh", "-ec", commit+script).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
}

func reviewOfChanges(t *testing.T, script string) *validator.Form {
	t.Helper()
	t.Setenv("ASKFORM_HOME", t.TempDir())
	t.Chdir(t.TempDir())
	shell(t, "git init -q;"+script)
	filled, err := Reader{}.Fill([]byte(`{"title":"T","fields":[{"id":"r","type":"review","text":"?","content":{"git":{}}}]}`))
	if err != nil {
		t.Fatal(err)
	}
	form, err := validator.Compile(filled)
	if err != nil {
		t.Fatal(err)
	}
	return form
}

func TestContextIsOfTheVersionThatWasShown(t *testing.T) {
	form := reviewOfChanges(t, `seq 30 >a; echo key >other; commit; { seq 9; echo x; echo y; seq 11 30; } >a; echo n >new`)
	shown := form.Whole().Questions[0].Content
	shell(t, "echo later >a; commit")
	lines, total, err := Context(shown, "a", 5, 16)
	var got []string
	for _, l := range lines {
		got = append(got, fmt.Sprintf("%d>%d%s", l.Old, l.New, l.Text))
	}
	if strings.Join(got, ",") != "5>5 5,6>6 6,14>15 14,15>16 15" || total != 31 {
		t.Errorf("got %q of %d, %v", got, total, err)
	}
	typed := schema.Content{Name: shown.Name, Text: shown.Text + " "}
	for path, c := range map[string]schema.Content{"other": shown, "new": shown, "../a": shown, "a": typed} {
		if _, _, err := Context(c, path, 1, 9); !errors.Is(err, ErrNoContext) {
			t.Errorf("%s: %v", path, err)
		}
	}

	result := form.Validate([]byte(`{"r":{"verdict":"approve","comments":[` +
		`{"line":9,"end_line":11,"suggestion":"z"},{"line":9,"whole_file":true,"text":"t"}]}}`))
	const want = `{"r":{"verdict":"approve","comments":[` +
		`{"line":9,"end_line":11,"suggestion":"z","quote":"-10\n+x\n+y","path":"a","file_line":10,"file_end_line":11},` +
		`{"line":9,"whole_file":true,"text":"t","path":"a"}]}}`
	if got := schema.FormatJSON(result.Responses); got != want {
		t.Errorf("got %s %v", got, result.Problems)
	}
}

func TestALargeChangeIsTaken(t *testing.T) {
	form := reviewOfChanges(t, `fill() { awk -v word=$1 'BEGIN { for (f = 0; f < 300; f++) { name = "file" f ".go"
			for (l = 0; l < 44; l++) printf "\t\tresult%d := lookUp(ctx, \"%s\", %d)\n", l, (l < 4 || l > 37 ? "same" : word), f >name
			close(name) } }'; }
		fill old; commit; fill new`)
	if changed := strings.Count(form.Whole().Questions[0].Content.Text, "\n+\t"); changed != 10_200 {
		t.Errorf("%d lines are added, and as many removed", changed)
	}
}
