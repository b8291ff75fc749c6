package session

import (
	"strings"
	"testing"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

func TestPostbackClearsAndLeavesOut(t *testing.T) {
	form, err := validator.Compile([]byte(`{"title": "T", "fields": [
		{"id": "a", "type": "multi_select", "text": "Q", "options": ["x"], "default": ["x"], "required": false},
		{"id": "b", "type": "number", "text": "Q", "show_if": {"field": "a", "in": ["x"]}},
		{"id": "c", "type": "number", "text": "Q"},
		{"id": "d", "type": "progress", "text": "Q", "progress_items": []}]}`))
	if err != nil {
		t.Fatal(err)
	}
	answers := schema.Object{{Key: "a", Value: []any{}}, {Key: "b", Value: "1"}}
	if postback := JudgeAnswers(form, answers, "").Postback; postback != "" {
		t.Errorf("an incomplete draft gave %s", postback)
	}
	answers.Set("c", "7,50")
	postback := JudgeAnswers(form, answers, "").Postback
	if !strings.Contains(postback, `"answers":{"a":[],"c":7.50}`) {
		t.Errorf("got %s", postback)
	}
}
