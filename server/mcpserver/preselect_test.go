package mcpserver_test

import (
	"context"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

const everyChoice = `{"form":{"title":"T","lang":"de","fields":[
	{"id":"mail","type":"boolean","text":"Mail?","required":false},
	{"id":"drop","type":"confirm","text":"Drop?","consequences":[{"label":"It is gone"}]},
	{"id":"when","type":"decision","text":"When?","options":["Now",{"value":"mon","label":"Monday"}],
		"recommended":"mon","allow_other":true},
	{"id":"order","type":"ranking","text":"Order?","options":["A","B"]},
	{"id":"bugs","type":"triage","text":"Bugs?","triage_items":[{"id":"a","label":"A"}],
		"dispositions":["Fix","Skip"],"suggested":{"a":"Skip"}},
	{"id":"size","type":"single_select","text":"Size?","options":["S",{"value":"l","label":"Large"}],"default":"l"},
	{"id":"tags","type":"multi_select","text":"Tags?","options":["x",{"value":"y","label":"Why"}],"required":false}]}}`

// choicesIn gives the values that a property offers.
func choicesIn(property object) (values []any) {
	if items, ok := property["items"].(object); ok {
		property = items
	}
	values, _ = property["enum"].([]any)
	for _, key := range []string{"oneOf", "anyOf"} {
		titled, _ := property[key].([]any)
		for _, option := range titled {
			values = append(values, option.(object)["const"])
		}
	}
	return values
}

// askEveryChoice has pick answer each property of the first dialog, and dismisses any other.
func askEveryChoice(t *testing.T, s setup, pick func(name string, property object) any) (object, *client) {
	var c *client
	s.person = func(_ context.Context, dialog int) (*mcp.ElicitResult, error) {
		if dialog > 0 {
			return &mcp.ElicitResult{Action: "cancel"}, nil
		}
		content := object{}
		for name, property := range decode(asJSON(c.shown[0].RequestedSchema))["properties"].(object) {
			if value := pick(name, property.(object)); value != nil {
				content[name] = value
			}
		}
		return &mcp.ElicitResult{Action: "accept", Content: content}, nil
	}
	c = connect(t, s)
	out, _ := c.callWith("ask", everyChoice)
	return out, c
}

func TestAChoiceThatTheDialogMakesByItselfIsNoAnswer(t *testing.T) {
	untouched := func(_ string, property object) any {
		switch choices := choicesIn(property); {
		case property["default"] != nil:
			return property["default"]
		case property["type"] == "boolean":
			return true
		case property["type"] == "string" && choices != nil:
			return choices[0]
		}
		return nil
	}
	for _, name := range []string{"Visual Studio Code", "copilot-cli", "an editor that nobody has tried"} {
		for _, version := range versions {
			out, c := askEveryChoice(t, setup{name: name, version: version}, untouched)
			accepted, _ := out["accepted"].(object)
			for id, answer := range accepted {
				if id != "size" && answer != "" && answer != nil && asJSON(answer) != "[]" {
					t.Errorf("%s on %s: %s is %v", name, version, id, answer)
				}
			}
			if out["success"] != false || len(c.shown) == 0 {
				t.Errorf("%s on %s: got %v", name, version, out)
			}
		}
	}
}

func TestVSCodeShowsEachLabelOnce(t *testing.T) {
	last := func(name string, property object) any {
		switch choices := choicesIn(property); {
		case choices == nil:
			return nil
		case property["type"] == "array":
			return choices[1:]
		case name == "q04_order_02", name == "q05_bugs_01", name == "q03_when":
			return choices[1]
		default:
			return choices[len(choices)-1]
		}
	}
	out, c := askEveryChoice(t, setup{name: "Visual Studio Code - Insiders", version: "2025-11-25"}, last)
	c.expect(out, `{"responses":{"mail":"No","drop":"Abort","when":"mon","order":["B","A"],"bugs":{"a":"Skip"},`+
		`"size":"l","tags":["y"]}}`)
	if shown := asJSON(c.shown[0]); strings.Contains(shown, `"const"`) || !strings.Contains(shown, `"default":"Large"`) {
		t.Error(shown)
	}
}

func TestADraftOfSeveralLinesIsNotPutInABoxOfOne(t *testing.T) {
	accept := func(context.Context, int) (*mcp.ElicitResult, error) {
		return &mcp.ElicitResult{Action: "accept", Content: object{}}, nil
	}
	c := connect(t, setup{name: "Visual Studio Code", version: "2025-11-25", person: accept})
	out, _ := c.callWith("ask", `{"surface":"native","form":{"title":"T","fields":[
		{"id":"a","type":"textarea","text":"Message?","default":"Fix it\n\nIt was slow."}]}}`)
	c.expect(out, `{"status":"unanswered"}`)
	if shown := asJSON(c.shown[0]); strings.Contains(shown, `"default"`) || !strings.Contains(shown, "It was slow.") {
		t.Error(shown)
	}
}
