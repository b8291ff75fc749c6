package mcpserver

import (
	"strings"
	"testing"

	"github.com/askform/askform/schema"
)

func TestAnAgentIsToldEveryKeyThatAKindRequires(t *testing.T) {
	told := questionKeys()
	definitions := schema.FormSchema().Get("definitions").(schema.Object)
	for _, kind := range schema.Kinds() {
		_, rest, _ := strings.Cut(told, " "+string(kind)+": ")
		sentence, _, _ := strings.Cut(rest, ". ")
		required, _ := definitions.Get(string(kind)).(schema.Object).Get("required").([]any)
		for _, key := range required {
			if !strings.Contains(sentence, key.(string)) {
				t.Errorf("%s needs %s among its keys", kind, key)
			}
		}
	}
	if strings.Count(told, "label,value?") != 1 {
		t.Errorf("an option is not described exactly once: %s", told)
	}
}
