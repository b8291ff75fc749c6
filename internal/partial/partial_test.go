package partial

import (
	"reflect"
	"testing"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

func TestEveryCutOfEveryExampleGivesItsFirstQuestions(t *testing.T) {
	for _, example := range schema.Examples() {
		whole, err := validator.Compile(example.JSON)
		if err != nil {
			t.Fatal(err)
		}
		text := schema.FormatJSON(whole.Whole().Source)
		written, _ := whole.Whole().Source.Get("fields").([]any)
		drawn := 0
		for left := len(text); left >= 0; left -= max(1, min(left, len(text)/40)) {
			soFar := SoFar(text[:len(text)-left])
			questions, _ := soFar.Form.Get("fields").([]any)
			if soFar.Questions < drawn || drawn > 0 && !reflect.DeepEqual(questions, written[:soFar.Questions]) {
				t.Fatalf("%s, %d bytes from its end: after %d questions, got %v", example.Name, left, drawn, soFar)
			}
			drawn = soFar.Questions
		}
		if drawn != len(written) {
			t.Errorf("%s: drew %d of %d questions", example.Name, drawn, len(written))
		}
	}
}

func TestSoFar(t *testing.T) {
	const first = `{"id":"a","type":"boolean","text":"A?"}`
	for _, c := range []struct {
		text, title string
		questions   int
	}{
		{``, "", 0},
		{`[1`, "", 0},
		{`{"title": "Half`, "", 0},
		{`{"title": "T", "fie`, "T", 0},
		{`{"title": "T", "fields": 3}`, "T", 0},
		{`{"title": "T", "fields": [{"id":"a","type":"boolean","text":"A?"`, "T", 0},
		{`{"title": "T", "fields": [` + first, "T", 1},
		{`{"title": "T", "questions": [` + first + `,`, "T", 1},
		{`{"fields": [` + first + `], "title": "La`, "", 1},
		{`{"fields": [` + first + `], "title": "Last"`, "Last", 1},
		// As a library closes what was cut.
		{`{"title": "T", "fields": [` + first + `, {"id": "b", "type": "deci"}]}`, "T", 1},
		{`{"title": "T", "fields": [` + first + `, {}]}`, "T", 1},
		{`{"title": "T", "fields": [{"id": "b"}]}`, "T", 0},
	} {
		got := SoFar(c.text)
		if got.Title != c.title || got.Questions != c.questions {
			t.Errorf("%s: got %q with %d questions", c.text, got.Title, got.Questions)
		}
	}
}
