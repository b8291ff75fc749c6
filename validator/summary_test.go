package validator_test

import (
	"strings"
	"testing"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

func TestSummary(t *testing.T) {
	const definition = `{"title":"Release","agent":"planner","fields":[
		{"id":"when","type":"single_select","text":"When?","options":[{"label":"On Monday","value":"mon"},"Now"]},
		{"id":"why","type":"textarea","text":"Why?","default":"Two\nlines"}]}`
	form, _ := validator.Compile([]byte(definition))
	answers := schema.Object{{Key: "when", Value: "mon"}}
	for want, reply := range map[string]schema.Reply{
		`answered; "When?" = "On Monday"; "Why?" = "Two\nlines" (the default); note: "if green"`: {Action: schema.Accept, Answers: answers, Note: "if green"},
		`no answer (declined)`: {Action: schema.Decline, Answers: answers},
		`no answer (invalid)`:  {Action: schema.Accept, Answers: schema.Object{{Key: "when", Value: "never"}}},
	} {
		if got := form.Judge(reply).Summary; got != `"planner" asked "Release": `+want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	nameless, _ := validator.Compile([]byte(strings.Replace(definition, `"agent":"planner",`, "", 1)))
	if got := nameless.Judge(schema.Reply{Action: schema.Accept, Answers: answers}).Summary; got != "" {
		t.Error(got)
	}
}
