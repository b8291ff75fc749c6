//go:build !js

// These tests run git and diff, which a program in WebAssembly cannot start.

package validator_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/askform/askform/internal/files"
	"github.com/askform/askform/validator"
)

// place is what a comment says of where it lies.
type place struct {
	Quote, Path string
	Line        int `json:"file_line"`
}

var (
	hotter = []place{{"-TEMP = 180", "src/oven.py", 6}, {"+TEMP = 200", "src/oven.py", 6}, {" seven", "src/oven.py", 7}}
	others = []place{{"+b", "my notes.txt", 1}, {"+new", "new.txt", 1}, {"-gone", "gone.txt", 1}}
	moved  = []place{{"-5", "größe alt.txt", 5}, {"+5.5", "maße neu.txt", 5}}
)

const heatMessage = "Raise the heat\n\n- bake hotter\n--- a/quoted\n+++ b/quoted\n@@ -1 +1 @@\n-was\n+is"

// bakery makes one change twice: as the folders "old" and "new", and as a commit in "repository".
// In "conflict" that commit is being merged with another, and in "merge" it has been.
const bakery = `
before() {
	mkdir src
	printf '%s\n' one two three four five 'TEMP = 180' seven > src/oven.py
	printf '%s\n' 1 2 3 4 5 6 7 8 9 > 'größe alt.txt'
	echo gone > gone.txt; echo a > 'my notes.txt'; printf '\0a' > logo.bin; echo x > z.sh
}
heat() { printf '%s\n' one two three four five "TEMP = $1" seven > src/oven.py; }
after() {
	heat 200
	rm gone.txt 'größe alt.txt'
	printf '%s\n' 1 2 3 4 5.5 6 7 8 9 > 'maße neu.txt'
	echo new > new.txt; echo b > 'my notes.txt'; printf '\0b' > logo.bin; chmod +x z.sh
}
mkdir old new repository
(cd old; before)
(cd new; before; after)
cd repository
git init -q -b main; before; git add .; git commit -qm Start
git checkout -qb side; heat 190; git commit -qam Warmer
git checkout -q main; after; git add .; git commit -qm "$MESSAGE"
cp -R . ../conflict; cd ../conflict; git checkout -q side; git merge main
cp -R . ../merge; cd ../merge; heat 205; git commit -qam Merge
`

// shell runs a script with git's settings at their defaults. Its status may be 1, as diff's is for a difference.
func shell(t *testing.T, folder, script string) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), "sh", "-c", script)
	command.Dir = folder
	command.Env = []string{
		"PATH=" + os.Getenv("PATH"), "GIT_CONFIG_NOSYSTEM=1", "MESSAGE=" + heatMessage,
		"GIT_AUTHOR_NAME=T", "GIT_AUTHOR_EMAIL=t@a.test", "GIT_COMMITTER_NAME=T", "GIT_COMMITTER_EMAIL=t@a.test",
	}
	output, err := command.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); err != nil && (!ok || exit.ExitCode() != 1) {
		t.Fatalf("%s: %v", script, err)
	}
	return string(output)
}

func TestEveryToolsDiffGivesTheSamePlaces(t *testing.T) {
	folder := t.TempDir()
	shell(t, folder, bakery)
	change := slices.Concat(hotter, others, moved)
	indented := slices.Concat(change, []place{{Quote: "    - bake hotter"}, {Quote: "    +is"}})
	flush := slices.Concat(change, []place{{Quote: "- bake hotter"}, {Quote: "-was"}, {Quote: "+is"}, {Quote: "-- "}})
	merged := []place{
		{"- TEMP = 190", "src/oven.py", 6}, {" -TEMP = 200", "src/oven.py", 6},
		{"++TEMP = 205", "src/oven.py", 6}, {"  seven", "src/oven.py", 7},
	}
	counted := slices.Concat(change, []place{{Quote: " 7 files changed, 4 insertions(+), 4 deletions(-)"}})
	for _, c := range []struct {
		script string
		want   []place
	}{
		{"git diff HEAD~", change},
		{"git diff --binary HEAD~", change},
		{"git diff --stat -p HEAD~", counted},
		{"git diff --raw --numstat -p HEAD~", change},
		{"git diff -U0 HEAD~", hotter[:2]},
		{"git -c diff.mnemonicPrefix=true diff HEAD~", change},
		{"git -c diff.mnemonicPrefix=true diff --cached HEAD~", change},
		{"git -c diff.noprefix=true diff HEAD~", change},
		{"git -c core.quotePath=false diff HEAD~", change},
		{"git diff --src-prefix=was/then/ --dst-prefix=now/ HEAD~", change},
		{"git diff -R HEAD HEAD~", change},
		{"git diff --color HEAD~", change},
		{`git diff HEAD~ | awk '{ printf "%s\r\n", $0 }'`, change},
		{"git show", indented},
		{"git show --color --decorate --stat -p", indented},
		{"git log -p", indented},
		{"git log -p --reverse --format=fuller", indented},
		{"git log -p --reverse --oneline", change},
		{"git format-patch --stdout --root HEAD", flush},
		{"git format-patch --stdout --no-stat --cover-letter --root HEAD", flush},
		{"cd ..; diff -ru old new", slices.Concat(hotter, others[:1], []place{{Quote: "Only in new: new.txt"}})},
		{`cd ..; diff -ruN "$PWD/old" new`, slices.Concat(hotter, others)},
		{"cd ../new; diff -ru ../old .", hotter},
		{"cd ..; diff -u old/src/oven.py new/src/oven.py", hotter},
		{"cd ../conflict; git diff", []place{{" +TEMP = 190", "src/oven.py", 7}, {"+ TEMP = 200", "src/oven.py", 9}}},
		{"cd ../merge; git show", merged},
		{"cd ../merge; git show -c --combined-all-paths --color", merged},
	} {
		t.Run(c.script, func(t *testing.T) {
			checkPlaces(t, shell(t, filepath.Join(folder, "repository"), c.script), c.want)
		})
	}
}

// The samples are what Subversion 1.14 and Mercurial 6.3 wrote for the same change, without its rename.
func TestSubversionAndMercurialGiveTheSamePlaces(t *testing.T) {
	message, property := place{Quote: "- bake hotter"}, place{Quote: "+hello", Path: "src/oven.py"}
	for name, more := range map[string][]place{
		"svn":       {others[2], property},
		"svn-git":   {others[2], property},
		"svn-log":   {message, property},
		"hg":        {others[2]},
		"hg-log":    {others[2], {Quote: "summary:     Start"}},
		"hg-export": {others[2], message},
	} {
		t.Run(name, func(t *testing.T) {
			sample, err := os.ReadFile("testdata/diffs/" + name + ".diff")
			if err != nil {
				t.Fatal(err)
			}
			checkPlaces(t, string(sample), slices.Concat(hotter, others[:2], more))
		})
	}
}

func TestARangeFromAHeadingLiesOnItsFirstLine(t *testing.T) {
	form := compile(t, formOf(reviewOf("diff --git a/x b/y\nrename from x\nrename to y\n@@ -7 +9 @@\n-a\n+b")))
	got := placeOf(t, form, `"line":4,"end_line":6`)
	if want := (place{"@@ -7 +9 @@\n-a\n+b", "x", 7}); got != want {
		t.Errorf("got %+v", got)
	}
}

var colourOrReturn = regexp.MustCompile("\x1b\\[[0-9;]*m|\r")

// checkPlaces comments on the first line that is each quote, with the diff as a string and as a file.
func checkPlaces(t *testing.T, diff string, want []place) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "change.diff")
	if err := os.WriteFile(path, []byte(diff), 0o600); err != nil {
		t.Fatal(err)
	}
	filled, err := files.Reader{}.Fill(formOf(`"type":"review","content":{"file":` + quoted(path) + `}`))
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(colourOrReturn.ReplaceAllString(diff, ""), "\n")
	for given, definition := range map[string][]byte{"string": formOf(reviewOf(diff)), "file": filled} {
		form := compile(t, definition)
		for _, expected := range want {
			line := slices.Index(lines, expected.Quote) + 1
			if line == 0 {
				t.Fatalf("no line is %q in:\n%s", expected.Quote, diff)
			}
			if got := placeOf(t, form, fmt.Sprintf(`"line":%d`, line)); got != expected {
				t.Errorf("as a %s: got %+v, want %+v", given, got, expected)
			}
		}
	}
}

func placeOf(t *testing.T, form *validator.Form, lines string) place {
	t.Helper()
	result := asJSON(t, form.Validate([]byte(`{"a":{"verdict":"approve","comments":[{`+lines+`,"text":"Why?"}]}}`)))
	var read struct {
		Responses struct{ A struct{ Comments []place } }
	}
	if err := json.Unmarshal([]byte(result), &read); err != nil || len(read.Responses.A.Comments) != 1 {
		t.Fatalf("%v in %s", err, result)
	}
	return read.Responses.A.Comments[0]
}
