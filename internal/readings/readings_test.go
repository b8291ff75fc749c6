package readings

import (
	"errors"
	"strings"
	"testing"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

var disk = map[string]string{
	"plan.md": "# Plan\n\n![a](a.png) ![b](.env) ![c](gone.png)",
	"a.png":   "data:image/png;base64,iVBORw0KGgo=",
	".env":    "TOKEN=hunter2",
}

func read(path string) (string, error) {
	text, ok := disk[path]
	if !ok {
		return "", errors.New("does not exist")
	}
	return text, nil
}

func diff(revisions string, _ bool, _ []string) (string, error) {
	return "--- a/x\n+++ b/x\n@@ -1 +1 @@\n-old\n+" + revisions + "\n", nil
}

func formWith(content string) []byte {
	return []byte(`{"title":"T","fields":[{"id":"r","type":"review","text":"R","content":` + content + `}]}`)
}

func outcome(form *validator.Form, err error) string {
	if err != nil {
		return err.Error()
	}
	return schema.FormatJSON(form.Whole().Source)
}

func TestAPageGetsWhatTheCommandDoesAndNoMore(t *testing.T) {
	for _, content := range []string{`{"file":"plan.md"}`, `{"file":"gone.md"}`, `{"git":{"range":"a..b"}}`, `"Text"`} {
		taken := Take(formWith(content), read, diff)
		want := outcome(validator.CompileWithGit(formWith(content), read, diff))
		if got := outcome(Compile(formWith(content), taken)); got != want {
			t.Errorf("%s: got %s, want %s", content, got, want)
		}
		if strings.Contains(schema.FormatJSON(taken), "hunter2") {
			t.Errorf("%s: a file that is not shown was taken along", content)
		}
		if got := outcome(Compile(formWith(`{"file":".env"}`), taken)); !strings.Contains(got, "was not read") {
			t.Errorf("%s: a file that was never named gives %s", content, got)
		}
	}
}
