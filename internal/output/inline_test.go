package output

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/askform/askform/internal/output/manifest"
	"github.com/askform/askform/internal/widget"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

func compile(t *testing.T, definition []byte) *validator.Form {
	t.Helper()
	form, err := validator.Compile(definition)
	if err != nil {
		t.Fatal(err)
	}
	return form
}

func builtCode(t *testing.T) (code *manifest.Inline) {
	t.Helper()
	text, err := os.ReadFile("../../web/dist/inline.json")
	if err == nil {
		err = json.Unmarshal(text, &code)
	}
	if err != nil {
		t.Fatal(err)
	}
	return code
}

// A piece or a style goes by its file's name, so a slip there would leave it out of every fragment.
func TestEveryPartIsNamedForAMarkThatIsDrawn(t *testing.T) {
	code := builtCode(t)
	rare := schema.Example{JSON: []byte(`{"title": "T", "lang": "de", "fields": [{"id": "a", "type": "text_input", "text": "Q", "format": "uri"}, {"id": "n", "type": "number", "text": "Q"},
		{"id": "r", "type": "rows", "text": "Q", "fields": [{"id": "d", "type": "date", "text": "Q"}]},
		{"id": "b", "type": "triage", "text": "Q", "dispositions": ["x", "y"], "triage_items": [{"label": "1"}, {"label": "2"}, {"label": "3"}, {"label": "4"}]}]}`)}
	drawn := map[string]bool{"af-version1": true}
	for _, example := range append(schema.Examples(), rare) {
		for _, tag := range abridge(widget.PreRender(compile(t, example.JSON))) {
			shortAttributes(code, tag.Attributes, drawn)
		}
	}
	for _, part := range slices.Concat(code.Pieces, code.Styles) {
		if !drawn[part.Marks[0]] {
			t.Errorf("no form has the mark %s", part.Marks[0])
		}
	}
}

func TestAFragmentHasOnlyTheRulesThatItUses(t *testing.T) {
	code := builtCode(t)
	question := func(keys string) string {
		return Inline(code, compile(t, []byte(`{"title": "T", "fields": [{"id": "a", "text": "Q", `+keys+`}]}`)), "i", false)
	}
	plain := question(`"type": "boolean"`)
	for trace, keys := range map[string]string{
		"BigInt":        `"type": "number"`,
		"RegExp":        `"type": "text_input"`,
		"Change answer": `"type": "text_input", "pattern": "(a*)*"`,
		"counter(place": `"type": "ranking", "options": ["x", "y"]`,
	} {
		if !strings.Contains(question(keys), trace) || strings.Contains(plain, trace) {
			t.Errorf("%q should come only with %s", trace, keys)
		}
	}
}

// Both become one attribute in a fragment, so the piece of one would come with the other.
func TestNoMarkIsBothAClassAndADataAttribute(t *testing.T) {
	code := builtCode(t)
	classes, attributes := map[string]bool{}, map[string]bool{}
	for _, example := range schema.Examples() {
		for _, tag := range widget.PreRender(compile(t, example.JSON)) {
			for _, a := range tag.Attributes {
				if a[0] == "class" {
					shortAttributes(code, [][2]string{a}, classes)
				} else {
					shortAttributes(code, [][2]string{a}, attributes)
				}
			}
		}
	}
	for mark := range classes {
		if attributes[mark] {
			t.Errorf("%s is both", mark)
		}
	}
}
