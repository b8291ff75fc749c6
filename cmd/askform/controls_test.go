package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/askform/askform/internal/printable"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/server/render"
)

func TestNoCommandPrintsAControl(t *testing.T) {
	t.Setenv("ASKFORM_ASSETS", "")
	t.Setenv("ASKFORM_HOME", t.TempDir())
	const text = "a\x1b]0;x\a\u009b2J\x7f\b\u202eb"
	fill := strings.NewReplacer("@", strings.Trim(schema.FormatJSON(text), `"`)).Replace
	form := filepath.Join(t.TempDir(), "form.json")
	if err := os.WriteFile(form, []byte(fill(`{"title":"@","agent":"@","description":"@","fields":[
		{"id":"@","text":"@","help_text":"@","type":"textarea","pattern":"@","default":"@","inferred_from":"@"},
		{"id":"p@","text":"@","type":"decision","rationale":"@","options":[{"label":"@","description":"@","preview":"@"},"b"],"recommended":"@"},
		{"id":"r@","text":"@","type":"triage","dispositions":["@","b"],"triage_items":[{"label":"@","tag":"@"}],"show_if":{"field":"p@","in":["@"]}}]}`)), 0o600); err != nil {
		t.Fatal(err)
	}
	printed := func(stdin string, args ...string) string {
		_, stdout, stderr := askform(t, fill(stdin), args...)
		if all := stdout + stderr; all == "" || strings.ContainsFunc(all, printable.Is) {
			t.Errorf("%q printed %d bytes, with a control at %d", args, len(all), strings.IndexFunc(all, printable.Is))
		}
		return stdout
	}
	for _, to := range render.Names() {
		printed("", "render", form, "--to", to)
		printed(`{"p@":"no@"}`, "render", form, "--to", to, "--answers", "-", "--message", text, "--session-id", text)
	}
	printed("", "render", form, "--assets", "https://example.com")
	printed(`{"p@":"no@","x@":1}`, "validate", form, "-")
	printed(`{"title":"T","@":1}`, "render", "-")
	printed("", "validate", text)
	printed(`{"questions":[{"question":"@","options":["@","b"]}]}`, "import", "-")
	printed(`{"requestedSchema":{"properties":{"@":{"type":"@"}}}}`, "import", "-")

	var result struct {
		Note      string
		Responses map[string]any
	}
	stdout := printed(`{"answers":{"p@":"b"},"note":"@"}`, "validate", form, "-")
	if err := json.Unmarshal([]byte(stdout), &result); err != nil || result.Note != text || result.Responses[text] != text {
		t.Errorf("got %s", stdout)
	}
}
