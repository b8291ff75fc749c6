package main

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/askform/askform/internal/words"
)

func TestWhatReviewIsGiven(t *testing.T) {
	inFolderWith(t, map[string]string{"plan.md": "# Queue it", "HEAD": "x", "empty.md": "", "long": strings.Repeat("a\n", 40_001)})
	refuses := func(args, want string) {
		t.Helper()
		code, out, problem := askform(t, "", strings.Fields("review --no-open "+args)...)
		if code != exitBadInput || out != "" || !strings.HasPrefix(problem, "askform: "+want) {
			t.Errorf("%s: got %d, %q and %q", args, code, out, problem)
		}
	}
	refuses("", "the folder is not in a git repository")
	refuses("gone.md", `"gone.md" is no file, and cannot be a range`)
	refuses("empty.md", "the file has nothing to show")
	refuses("long", "this is too large to review at once")
	const commit = "git init; git add .; git -c user.name=N -c user.email=n@example.com commit -m m"
	if err := exec.Command("sh", "-ec", commit).Run(); err != nil {
		t.Fatal(err)
	}
	refuses("", "there is no change to review")
	refuses("HEAD --", "there is no change to review")
	refuses("HEAD", `"HEAD" is a file and a commit`)
	refuses("nowhere..HEAD", `the range is bad: "nowhere" names no commit`)
	refuses(".", `to review the changes in ".", put -- before it`)
	refuses("a b", "give one range or file")
	if s, err := subjectOf(words.English, []string{"plan.md"}, -1, false); s.title != "Queue it" {
		t.Errorf("the title is %q, %v", s.title, err)
	}
}
