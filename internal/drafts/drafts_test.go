package drafts

import (
	"encoding/json"
	"os"
	"reflect"
	"testing"

	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/validator"
)

// The samples are what the widget of format 1 stored, on each engine, with the postback that it sent.
func TestADraftOfFormat1GivesTheAnswerThatItsWidgetSent(t *testing.T) {
	data, err := os.ReadFile("../../web/test/data/drafts-1.json")
	if err != nil {
		t.Fatal(err)
	}
	var samples struct {
		Form       json.RawMessage
		None, Wasm struct{ Open, Answered map[string]string }
	}
	if err := json.Unmarshal(data, &samples); err != nil {
		t.Fatal(err)
	}
	form, err := validator.Compile(samples.Form)
	if err != nil {
		t.Fatal(err)
	}
	only := func(stored map[string]string) Stored {
		for _, text := range stored {
			return Read(form.Definition(), text)
		}
		return Stored{}
	}
	for _, engine := range []struct{ Open, Answered map[string]string }{samples.None, samples.Wasm} {
		open, want := only(engine.Open), form.Validate([]byte(only(engine.Answered).Reply))
		for _, draft := range []Stored{open, Read(form.Definition(), open.Write(form.Definition()))} {
			got := form.Validate([]byte(session.Judge(form, draft.Draft).Postback))
			if !got.Success || !reflect.DeepEqual(got, want) || draft.Step != "next" || draft.Entries["one"].Text != "East" {
				t.Errorf("got %+v from %+v, want %+v", got, draft, want)
			}
		}
	}
	for _, text := range []string{"", "null", `["a","open"]`, `{"edits":3}`} {
		if got := Read(form.Definition(), text); len(got.Entries) > 0 {
			t.Errorf("%s gave %+v", text, got)
		}
	}
}
