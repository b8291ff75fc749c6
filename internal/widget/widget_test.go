package widget

import (
	"reflect"
	"testing"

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
			t.Errorf("%s needs a kind_*.go file here and a form in schema/examples", kind)
		}
	}
}

func TestAFormIsPreRenderedInOneWay(t *testing.T) {
	for name, form := range examples(t) {
		first, second := PreRender(form), PreRender(form)
		if !reflect.DeepEqual(first, second) {
			t.Errorf("%s is pre-rendered in two ways", name)
		}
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
		if got := (proseWriter{rightToLeft: c.rightToLeft}).directed(c.text); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}
