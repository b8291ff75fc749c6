package widget

import (
	"net/url"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

func examples(t *testing.T) map[string]*validator.Form {
	t.Helper()
	forms := map[string]*validator.Form{}
	for _, example := range schema.Examples() {
		form, err := validator.Compile(example.JSON)
		if err != nil {
			t.Fatal(err)
		}
		forms[example.Name] = form
	}
	return forms
}

func TestEveryKindHasALookAndAnExample(t *testing.T) {
	shown := map[schema.Kind]bool{}
	for _, form := range examples(t) {
		for _, q := range form.Definition().Questions {
			shown[q.Kind] = true
		}
	}
	for _, kind := range schema.Kinds() {
		if looks[kind] == nil || !shown[kind] {
			t.Errorf("%s needs a file in app and a form in schema/examples", kind)
		}
	}
}

func TestADraftChangesNoElement(t *testing.T) {
	tags := regexp.MustCompile(`</?\w+`)
	for name, form := range examples(t) {
		draft := Draft{Answers: schema.Object{}}
		for i, q := range form.Definition().Questions {
			draft.Answers.Set(q.ID, "Yes")
			draft.Checked = append(draft.Checked, i)
		}
		opened, _ := View(form, Draft{})
		drafted, _ := View(form, draft)
		before, after := app.HTMLString(opened), app.HTMLString(drafted)
		if !slices.Equal(tags.FindAllString(before, -1), tags.FindAllString(after, -1)) {
			t.Errorf("%s changed shape", name)
		}
		if !reflect.DeepEqual(PreRender(form), PreRender(form)) {
			t.Errorf("%s is pre-rendered in two ways", name)
		}
	}
}

func TestPostbackClearsAndLeavesOut(t *testing.T) {
	form, err := validator.Compile([]byte(`{"title": "T", "fields": [
		{"id": "a", "type": "multi_select", "text": "Q", "options": ["x"], "default": ["x"], "required": false},
		{"id": "b", "type": "number", "text": "Q", "show_if": {"field": "a", "in": ["x"]}},
		{"id": "c", "type": "number", "text": "Q"},
		{"id": "d", "type": "progress", "text": "Q", "progress_items": []}]}`))
	if err != nil {
		t.Fatal(err)
	}
	draft := Draft{Answers: schema.Object{{Key: "a", Value: []any{}}, {Key: "b", Value: "1"}}}
	if _, postback := View(form, draft); postback != "" {
		t.Errorf("an incomplete draft gave %s", postback)
	}
	draft.Answers.Set("c", "7,50")
	if _, postback := View(form, draft); !strings.Contains(postback, `"answers":{"a":[],"c":7.50}`) {
		t.Errorf("got %s", postback)
	}
}

func TestOnlyCheckedQuestionsShowTheirProblems(t *testing.T) {
	view, _ := View(examples(t)["intake"], Draft{Checked: []int{2}})
	html := app.HTMLString(view)
	if !strings.Contains(html, url.PathEscape("Choose at least one option.")+"</p>") || strings.Contains(html, url.PathEscape("Choose an option.")+"</p>") {
		t.Errorf("got %s", html)
	}
}

func TestMostWordsDecideALinesDirection(t *testing.T) {
	for _, c := range []struct {
		rightToLeft bool
		text, want  string
	}{
		{false, "Postgres هو الخيار الأفضل", rightToLeftMark + "Postgres هو الخيار الأفضل"},
		{false, "Use שלום?", "Use שלום?"},
		{false, "שלום is the greeting", leftToRightMark + "שלום is the greeting"},
		{true, "Postgres أم Redis؟\nOnly English\nعربي فقط", rightToLeftMark + "Postgres أم Redis؟\nOnly English\nعربي فقط"},
	} {
		if got := (pen{rightToLeft: c.rightToLeft}).directed(c.text); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}
