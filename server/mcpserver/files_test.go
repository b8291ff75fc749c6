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
		s.roots, s.apps = []string{root}, true
		c := connect(t, s)
		for path, want := range map[string]string{
			"near.md": "near words", "far.md": "far words", filepath.Join(root, "far.md"): "far words", "in.md": "far words", "gone.md": "does not exist",
			private: outside, "out.md": outside, "out/private.md": outside, "../" + filepath.Base(elsewhere) + "/private.md": outside, private + ".gone": outside,
		} {
			if s.overHTTP {
				want = "only the askform command"
			}
			_, result := c.callWith("render_widget", reviewOf(path)+"}")
			if got := asJSON(result); !strings.Contains(got, want) || strings.Contains(got, "private words") || result.IsError == strings.HasSuffix(want, "words") {
				t.Errorf("%s: got %s", path, got)
			}
		}
	})
}

func TestAReplyIsJudgedByTheFileAsItWasShown(t *testing.T) {
	t.Setenv("ASKFORM_HOME", t.TempDir())
	t.Chdir(t.TempDir())
	write(t, "plan.md", "one\n\nthree")
	c := connect(t, setup{apps: true})
	shown, _ := c.callWith("render_widget", reviewOf("plan.md")+"}")
	write(t, "plan.md", "changed")
	c.callWith("render_form", reviewOf("plan.md")+"}") // This shows nothing.

	const want = `{"responses":{"r":{"verdict":"request_changes","comments":[{"line":3,"text":"why?"}]}}}`
	out, _ := c.callWith("collect_response", `{"form_id":`+asJSON(shown["form_id"])+`,"reply":"line 3: why?"}`)
	c.expect(out, want)
	out, _ = connect(t, setup{}).callWith("collect_response", reviewOf("plan.md")+`,"reply":"line 3: why?"}`)
	c.expect(out, want)

	again, result := c.callWith("render_widget", reviewOf("plan.md")+"}")
	if again["form_id"] == shown["form_id"] || !strings.Contains(asJSON(result.Meta), "changed") {
		t.Errorf("shown again as %v", again)
	}
}

func TestTheProjectIsTheClientsRootAndNeverTheHomeFolder(t *testing.T) {
	home, project, working := t.TempDir(), t.TempDir(), t.TempDir()
	t.Setenv("ASKFORM_HOME", t.TempDir())
	t.Setenv("HOME", home)
	key := write(t, filepath.Join(home, "id_rsa"), "private words")
	write(t, filepath.Join(home, "plan.md"), "private words")
	write(t, filepath.Join(working, "plan.md"), "private words")
	plan := write(t, filepath.Join(project, "plan.md"), "the project's plan")
	const asksForFile = `{"form":{"title":"T","fields":[{"id":"f","type":"file","text":"Which?"}]}`
	person := replying(`{"action":"accept","content":{"q01_f":"plan.md"}}`)

	for _, version := range versions {
		for _, started := range []string{home, "/", working} {
			t.Chdir(started)
			c := connect(t, setup{version: version, roots: []string{home, project}, apps: true})
			if _, result := c.callWith("render_widget", reviewOf("plan.md")+"}"); !strings.Contains(asJSON(result), "s plan") {
				t.Errorf("in %s: got %s", started, asJSON(result))
			}
			typed, _ := c.callWith("collect_response", asksForFile+`,"reply":"1: plan.md"}`)
			asked, _ := connect(t, setup{version: version, roots: []string{project}, person: person}).callWith("ask", asksForFile+"}")
			if !strings.Contains(asJSON(typed["responses"]), plan) || !strings.Contains(asJSON(asked["responses"]), plan) {
				t.Errorf("in %s: got %v, and in a dialog %v", started, typed, asked)
			}
			for _, c := range []*client{c, connect(t, setup{version: version, apps: true})} {
				_, shown := c.callWith("render_widget", reviewOf(key)+"}")
				typed, _ := c.callWith("collect_response", asksForFile+`,"reply":`+asJSON("1: "+key)+`}`)
				if !shown.IsError || typed["status"] != "invalid" {
					t.Errorf("in %s: got %s, and for a typed path %v", started, asJSON(shown), typed)
				}
			}
		}
	}
}

func TestAnUploadIsRefusedInTheFormsLanguage(t *testing.T) {
	c := connect(t, setup{apps: true, inbox: unseenInbox(t)})
	for lang, want := range map[string]string{`"lang":"de",`: "ist größer als", "": "is larger than"} {
		form := `{"title":"T",` + lang + `"fields":[{"id":"f","type":"file","text":"Which?","max_bytes":1}]}`
		_, shown := c.callWith("render_widget", `{"form":`+form+`}`)
		question := decode(asJSON(shown.Meta["askform/view"]))["files"].(object)["f"]
		out, _ := c.callWith("upload", `{"question":`+asJSON(question)+`,"name":"a","upload":"u","data":"YWJj"}`)
		if !strings.Contains(asJSON(out["problems"]), want) {
			t.Errorf("got %v", out)
		}
	}
}
