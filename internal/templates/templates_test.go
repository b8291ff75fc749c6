package templates_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/askform/askform/internal/templates"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

func store(t *testing.T, folder, name, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(folder, 0o700), os.WriteFile(filepath.Join(folder, name+".json"), []byte(text), 0o600)); err != nil {
		t.Fatal(err)
	}
}

func values(t *testing.T, text string) (object schema.Object) {
	t.Helper()
	if err := object.UnmarshalJSON([]byte(text)); err != nil {
		t.Fatal(err)
	}
	return object
}

func TestEachShippedTemplateIsAForm(t *testing.T) {
	all := templates.Shipped().List()
	for _, l := range all {
		form, err := templates.Shipped().Fill(l.Name, l.ExampleSlots)
		if err == nil {
			_, err = validator.CompileWithFiles(form, func(string) (string, error) { return "text", nil })
		}
		if err != nil || l.Description == "" {
			t.Errorf("%s: %v", l.Name, err)
		}
	}
	if len(all) != 5 {
		t.Errorf("got %v", all)
	}
}

func TestSlots(t *testing.T) {
	t.Chdir(t.TempDir())
	const two = `{"slots":["a","b"],"example_slots":{"a":"{z}"},"title":"{a}{b}","{a}":["{{a}} {A} {1,2}"]}`
	for _, c := range []struct{ template, values, want string }{
		{two, `{"a":"{b}","b":"\",\"x\":\"$1"}`, `{"title":"{b}\",\"x\":\"$1","{a}":["{{b}} {A} {1,2}"]}`},
		{"\ufeff" + `{"title":"T"}`, `{}`, `{"title":"T"}`},
		{two, `{"a":"1"}`, `the slot "b" needs a value`},
		{two, `{"a":"1","b":"2","c":"3"}`, `no slot "c"; its slots are [a, b]`},
		{two, `{"a":1,"b":"2"}`, `"a" takes a string`},
		{two, `{"a":"1","b":"2","a":"3"}`, `more than once`},
		{two, `{"a":"` + strings.Repeat("x", 3<<20) + `","b":""}`, `past 4 MiB`},
		{`{"slots":["a"],"title":"T"}`, `{"a":"1"}`, `declared, and never used`},
		{`{"slots":[],"title":"{a}"}`, `{}`, `{a} is not declared`},
		{`{"slots":["A"],"title":"{A}"}`, `{"A":"1"}`, `"A" needs a name`},
		{`{"slots":"a"}`, `{}`, `list of names`},
		{`{"slots":["a"],"fields":[{"options":"{a}"}]}`, `{"a":"[\"x\"]"}`, `stands for "options"`},
		{`{"slots":`, `{}`, `line 1`},
	} {
		store(t, ".askform/templates", "t", c.template)
		form, err := templates.Local().Fill("t", values(t, c.values))
		if err == nil && string(form) != c.want || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s with %.60s: got %s, %v", c.template, c.values, form, err)
		}
	}
}

func TestTheProjectComesFirstAndThenTheUser(t *testing.T) {
	project := t.TempDir()
	t.Setenv("HOME", t.TempDir())
	t.Setenv("XDG_CONFIG_HOME", "")
	config, _ := os.UserConfigDir()
	for _, name := range []string{"mine", "go-ahead"} {
		store(t, filepath.Join(config, "askform/templates"), name, `{"title":"user"}`)
	}
	store(t, filepath.Join(project, ".askform/templates"), "mine", `{"title":"project"}`)
	store(t, filepath.Join(project, ".askform/templates"), "broken", `{`)
	store(t, filepath.Join(project, ".askform"), "above", `{}`)
	store(t, filepath.Join(project, ".git"), "any", ``)
	store(t, filepath.Join(project, "src"), "any", ``)
	t.Chdir(filepath.Join(project, "src"))

	told := map[string]string{}
	for _, l := range templates.Local().List() {
		told[l.Name] = l.Title + l.Problem
	}
	if told["mine"] != "project" || told["go-ahead"] != "user" || !strings.Contains(told["broken"], "line 1") || told["credential"] == "" {
		t.Errorf("got %q", told)
	}
	for name, want := range map[string]string{"../above": "small letters", "nothing": "the templates are broken, bug-report"} {
		if _, err := templates.Local().Fill(name, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
