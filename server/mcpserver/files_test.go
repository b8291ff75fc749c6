package mcpserver_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func reviewOf(path string) string {
	return `{"form":{"title":"T","fields":[{"id":"r","type":"review","text":"Good?","content":{"file":` + asJSON(path) + `}}]}`
}

func write(t *testing.T, path, text string) string {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestFilesAreReadOnlyWhereTheyMayBe(t *testing.T) {
	root, elsewhere := t.TempDir(), t.TempDir()
	t.Setenv("ASKFORM_HOME", t.TempDir())
	t.Chdir(t.TempDir())
	write(t, "near.md", "near words")
	write(t, filepath.Join(root, "far.md"), "far words")
	private := write(t, filepath.Join(elsewhere, "private.md"), "private words")
	for link, target := range map[string]string{"out.md": private, "out": elsewhere, "in.md": filepath.Join(root, "far.md")} {
		if err := os.Symlink(target, link); err != nil {
			t.Fatal(err)
		}
	}
	const outside = "is not under the working folder"
	onEachConnection(t, func(t *testing.T, s setup) {
		s.roots = []string{root}
		c := connect(t, s)
		for path, want := range map[string]string{
			"near.md": "near words", "far.md": "far words", filepath.Join(root, "far.md"): "far words", "in.md": "far words", "gone.md": "does not exist",
			private: outside, "out.md": outside, "out/private.md": outside, "../" + filepath.Base(elsewhere) + "/private.md": outside, private + ".gone": outside,
		} {
			if s.overHTTP {
				want = "only the askform command"
			}
			out, result := c.callWith("render_form", reviewOf(path)+"}")
			if got := asJSON(out); !strings.Contains(got, want) || strings.Contains(got, "private words") || result.IsError == strings.HasSuffix(want, "words") {
				t.Errorf("%s: got %s", path, got)
			}
		}
	})
}

func TestAReplyIsJudgedByTheFileAsItWasShown(t *testing.T) {
	t.Setenv("ASKFORM_HOME", t.TempDir())
	t.Chdir(t.TempDir())
	write(t, "plan.md", "one\n\nthree")
	c := connect(t, setup{})
	shown, _ := c.callWith("render_form", reviewOf("plan.md")+"}")
	write(t, "plan.md", "changed")

	const want = `{"responses":{"r":{"verdict":"request_changes","comments":[{"line":3,"text":"why?","quote":"three"}]}}}`
	out, _ := c.callWith("collect_response", `{"form_id":`+asJSON(shown["form_id"])+`,"reply":"line 3: why?"}`)
	c.expect(out, want)
	out, _ = connect(t, setup{}).callWith("collect_response", reviewOf("plan.md")+`,"reply":"line 3: why?"}`)
	c.expect(out, want)

	if again, _ := c.callWith("render_form", reviewOf("plan.md")+"}"); again["form_id"] == shown["form_id"] || !strings.Contains(again["text"].(string), "changed") {
		t.Errorf("shown again as %v", again)
	}
}
