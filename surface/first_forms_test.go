package surface_test

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"

	"github.com/askform/askform/validator"
)

// The requests and the forms are model-written. The model that wrote the forms had the tool's
// definition to go by, and no validator. None has been mended.
func TestFormsWrittenFromTheToolAloneAreValid(t *testing.T) {
	file, err := os.ReadFile("testdata/tool/first-forms.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	if count := bytes.Count(file, []byte("\n")); count != 30 {
		t.Fatalf("there are %d forms", count)
	}
	for line := range bytes.Lines(file) {
		var written struct {
			Request string
			Form    json.RawMessage
		}
		if err := json.Unmarshal(line, &written); err != nil {
			t.Fatal(err)
		}
		if _, err := validator.Compile(written.Form); err != nil {
			t.Errorf("%s: %v", written.Request, err)
		}
	}
}
