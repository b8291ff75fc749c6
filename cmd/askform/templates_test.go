package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestATemplateStandsInPlaceOfAForm(t *testing.T) {
	project := t.TempDir()
	t.Chdir(project)
	folder := filepath.Join(project, ".askform", "templates")
	if err := os.MkdirAll(folder, 0o700); err != nil {
		t.Fatal(err)
	}
	const greeting = `{"title":"Hello {who}","slots":["who"],"fields":[{"id":"a","type":"boolean","text":"Well, {who}?"}]}`
	if err := os.WriteFile(filepath.Join(folder, "greeting.json"), []byte(greeting), 0o600); err != nil {
		t.Fatal(err)
	}
	for args, want := range map[string]string{
		`templates`: `"name":"greeting"`,
		`render --to text --template greeting --slot who="{who}=`: `Well, "{who}=?`,
		`validate --template greeting --slot who=x -`:             `"responses":{"a":"Yes"}`,
		`validate --template greeting`:                            `who`,
		`validate --template greetin`:                             `greeting`,
		`validate --template greeting --slot who`:                 `write KEY=VALUE`,
		`render form.json --slot who=x`:                           `--slot needs --template`,
		`render form.json --template greeting`:                    `give only one of them`,
	} {
		if _, stdout, stderr := askform(t, "yes", strings.Fields(args)...); !strings.Contains(stdout+stderr, want) {
			t.Errorf("%s: got %s%s", args, stdout, stderr)
		}
	}
}
