package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

func inFolderWith(t *testing.T, files map[string]string) {
	t.Helper()
	t.Setenv("ASKFORM_HOME", t.TempDir())
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func reviewOf(path string) string {
	return `{"title":"T","form_id":"mine","fields":[{"id":"r","type":"review","text":"Good?","content":{"file":"` + path + `"}}]}`
}

func TestAFileIsShownForWhatItIs(t *testing.T) {
	inFolderWith(t, map[string]string{
		"a.md": "# Head", "a.py": "# Head", "a.diff": "@@ -7 +7 @@\n-a\n+b\n", "shot": "\x89PNG\r\n\x1a\n", "a.svg": "<svg/>", "wide.txt": "\xff\xfeh\x00i\x00",
		"a.bin": "\x7fELF\x00\x00", "latin.txt": "caf\xe9", "empty.md": " \n", "huge.md": strings.Repeat("a", 2<<20+1), "long.md": strings.Repeat("a\n", 40_001),
	})
	for path, want := range map[string]string{
		"a.md": "<h3 data-af-line=1>Head", "a.py": "data-af-line-number=1># Head", "a.diff": "class=af-added data-af-line=3 data-af-line-number=7>+b",
		"shot": "src=\"data:image/png;base64,iVBORw0KGgo=", "a.svg": "src=data:image/svg+xml;base64,", "wide.txt": ">hi<",
		"gone.md": `"code":"file","message":"content: \"gone.md\" does not exist","path":"/fields/0/content"`, ".": "is not an ordinary file",
		"a.bin": "is neither text", "latin.txt": ">caf&#8249;0xE9&#8250;<", "empty.md": "has nothing to show",
		"huge.md": `"code":"too_large","message":"content: \"huge.md\" is larger than 2 MiB`, "long.md": "40001 lines, and the most is 40000",
	} {
		if _, out, _ := askform(t, reviewOf(path), "render", "-", "--to", "page"); !strings.Contains(out, want) {
			t.Errorf("%s: got %.900s", path, out)
		}
	}
}

func TestTheFileThatWasShownIsJudged(t *testing.T) {
	inFolderWith(t, map[string]string{"form.json": reviewOf("plan.md"), "plan.md": "one\n\nthree"})
	_, page, _ := askform(t, "", "render", "form.json", "--to", "page")
	if err := os.Remove("plan.md"); err != nil {
		t.Fatal(err)
	}
	if _, out, _ := askform(t, "line 3: why?", "validate", "form.json", "-"); !strings.Contains(out, `"quote":"three"`) {
		t.Error(out)
	}

	// Once another version is shown, an approval of the first is not taken for it.
	if err := os.WriteFile("plan.md", []byte("another"), 0o600); err != nil {
		t.Fatal(err)
	}
	askform(t, "", "render", "form.json", "--to", "text")
	id := regexp.MustCompile(`mine\.\w{8}`).FindString(page)
	late := `{"__elicitation_response__":true,"form_id":"` + id + `","answers":{"r":"approve"}}`
	if _, out, _ := askform(t, late, "validate", "form.json", "-"); !strings.Contains(out, "wrong_form") {
		t.Error(out)
	}
}

func TestAnyCommandRemovesACopyThatHasHadItsTime(t *testing.T) {
	inFolderWith(t, map[string]string{"form.json": reviewOf("plan.md"), "plan.md": "one"})
	askform(t, "", "render", "form.json", "--to", "text")
	copies, _ := filepath.Glob(filepath.Join(os.Getenv("ASKFORM_HOME"), "shown", "*"))
	if len(copies) != 1 {
		t.Fatalf("the copies are %q", copies)
	}
	for _, days := range []int{29, 31} {
		shownAt := time.Now().AddDate(0, 0, -days)
		if err := os.Chtimes(copies[0], shownAt, shownAt); err != nil {
			t.Fatal(err)
		}
		askform(t, "", "templates")
		if _, err := os.Stat(copies[0]); (err == nil) != (days < 30) {
			t.Errorf("after %d days: %v", days, err)
		}
	}
}
