package validator

import (
	"encoding/json"
	"slices"
	"strconv"
	"testing"

	"github.com/askform/askform/schema"
)

func TestAKindSaysOnlyWhatIsPutTogether(t *testing.T) {
	definitions := schema.FormSchema().Get("definitions").(schema.Object)
	for _, name := range schema.Kinds() {
		for _, m := range definitions.Get(string(name)).(schema.Object) {
			// Any question is an object, and strayKeys sees to the names.
			if !slices.Contains([]string{"required", "properties", "type", "propertyNames", "description"}, m.Key) {
				t.Errorf("%s has %q, which together would drop", name, m.Key)
			}
		}
	}
}

func TestOnlyAFewShortRulesAreShared(t *testing.T) {
	atMost := func(n int) schema.Object {
		return schema.Object{{Key: "maxLength", Value: json.Number(strconv.Itoa(n))}}
	}
	if first := sharedRules(atMost(1)); first != sharedRules(atMost(1)) || first == sharedRules(atMost(2)) {
		t.Error("rules are not shared by what they say")
	}
	patterned := (&schema.Question{Shape: schema.ShapeText, Pattern: "a{900}"}).AnswerSchema()
	if first := sharedRules(patterned); first == sharedRules(patterned) {
		t.Error("an author's pattern is kept")
	}
	for n := range 2 * mostShared {
		sharedRules(atMost(n))
	}
	if len(shared.byText) > mostShared {
		t.Errorf("%d are kept", len(shared.byText))
	}
}
