package mcpserver_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
)

// fieldsShown names the fields of each dialog.
func (c *client) fieldsShown() string {
	var dialogs []string
	for _, params := range c.shown {
		properties := decode(asJSON(params.RequestedSchema))["properties"].(object)
		dialogs = append(dialogs, strings.Join(slices.Sorted(maps.Keys(properties)), " "))
	}
	return strings.Join(dialogs, " | ")
}

func accepting(contents ...string) []string {
	for i, content := range contents {
		contents[i] = `{"action":"accept","content":{` + content + `}}`
	}
	return contents
}

func TestFollowUpsComeInLaterRounds(t *testing.T) {
	chain := []string{`{"id":"a","type":"boolean","text":"Ask a?"}`}
	for i, id := range []string{"b", "c", "d", "e"} {
		chain = append(chain, fmt.Sprintf(`{"id":%q,"type":"boolean","text":"Ask?","show_if":{"field":"%c","in":["Yes"]}}`, id, 'a'+i))
	}
	withDefault := []string{chain[0], `{"id":"b","type":"text_input","text":"Tag?","default":"v1","show_if":{"field":"a","in":["Yes"]}}`}
	optional := []string{chain[0], strings.Replace(withDefault[1], `"default":"v1"`, `"required":false`, 1)}
	other := []string{`{"id":"a","type":"single_select","text":"Which?","options":["x","_custom"],"allow_other":true}`}
	review := []string{`{"id":"a","type":"assumption_review","text":"Right?","assumptions":[{"id":"x","label":"X"},{"id":"y","label":"Y"}]}`}
	onEachThatElicits(t, func(t *testing.T, s setup) {
		for _, want := range []struct {
			host             string
			fields, results  []string
			shown, responses string
		}{
			{"", chain, accepting(`"q01_a":"No"`), "q01_a", `{"a":"No"}`},
			{
				"", chain, accepting(`"q01_a":"Yes"`, `"q02_b":"Yes"`, `"q03_c":"Yes"`, `"q04_d":"Yes"`, `"q05_e":"No"`),
				"q01_a | q02_b | q03_c | q04_d | q05_e", `{"a":"Yes","b":"Yes","c":"Yes","d":"Yes","e":"No"}`,
			},
			{"", withDefault, accepting(`"q01_a":"Yes"`, `"q02_b":"v2"`), "q01_a | q02_b", `{"a":"Yes","b":"v2"}`},
			{"", withDefault, accepting(`"q01_a":"Yes"`, `"q02_b":""`), "q01_a | q02_b", `null`},
			{"", optional, accepting(`"q01_a":"Yes"`, `"q02_b":""`), "q01_a | q02_b", `{"a":"Yes"}`},
			{"", optional, accepting(`"q01_a":""`), "q01_a", `null`},
			{"", other, accepting(`"q01_a_custom":"z"`), "q01_a q01_a_custom", `{"a":{"other":"z"}}`},
			{codex, other, accepting(`"q01_a":"_custom"`), "q01_a", `{"a":"_custom"}`},
			{codex, other, accepting(`"q01_a":"_custom_"`, `"q01_a_custom":"z"`), "q01_a | q01_a_custom", `{"a":{"other":"z"}}`},
			{
				codex, review, accepting(`"q01_a_01":"accept","q01_a_02":"edit"`, `"q01_a_02_text":"Z"`),
				"q01_a_01 q01_a_02 | q01_a_02_text", `{"a":{"x":"accept","y":{"edit":"Z"}}}`,
			},
		} {
			s.name, s.person = want.host, replying(want.results...)
			c := connect(t, s)
			out, _ := c.callWith("ask", formOf(want.fields...))
			if c.expect(out, `{"responses":`+want.responses+`}`); c.fieldsShown() != want.shown {
				t.Errorf("%v: shown %s", want.results, c.fieldsShown())
			}
		}
	})
}

func TestTheFirstOptionOfAConfirmApprovesNothing(t *testing.T) {
	const confirm = `{"id":"c","type":"confirm","text":"Purge?","consequences":[{"label":"It is gone"}]}`
	c := connect(t, setup{name: codex, person: replying(accepting(`"q01_c":""`)...)})
	out, _ := c.callWith("ask", formOf(confirm))
	if c.expect(out, `{"success":false,"status":"unanswered"}`); !strings.Contains(asJSON(c.shown), `"oneOf":[{"const":"","title":"Not decided yet"},{"const":"Approve"`) {
		t.Error(asJSON(c.shown))
	}
}

func TestOtherIsNoMistakeAndEachRoundKeepsItsContext(t *testing.T) {
	const pick = `"type":"single_select","text":"Which?","options":["x","y"],"allow_other":true}`
	fields, contents := []string{}, []string{}
	for i := 1; i <= 4; i++ {
		gate, condition := fmt.Sprintf(`{"id":"g%d","type":"boolean","text":"More?"`, i), ""
		if i > 1 {
			condition = fmt.Sprintf(`,"show_if":{"field":"g%d","in":["Yes"]}`, i-1)
		}
		fields = append(fields, gate+condition+"}", fmt.Sprintf(`{"id":"p%d"%s,%s`, i, condition, pick))
		contents = append(contents, fmt.Sprintf(`"q%02d_g%d":"Yes","q%02d_p%d":"_custom"`, 2*i-1, i, 2*i, i))
		if i > 1 {
			contents[i-1] += fmt.Sprintf(`,"q%02d_p%d_custom":"z"`, 2*i-2, i-1)
		}
	}
	c := connect(t, setup{name: codex, person: replying(accepting(append(contents, `"q08_p4_custom":"z"`)...)...)})
	out, _ := c.callWith("ask", `{"message":"On PROD",`+formOf(fields...)[1:])
	c.expect(out, `{"status":"answered"}`)
	for _, params := range c.shown {
		if !strings.HasPrefix(params.Message, "T\nOn PROD") {
			t.Error(params.Message)
		}
	}
}
