package validator_test

import (
	"strings"
	"testing"
)

func TestAProblemSaysHowToGetWhatWasWanted(t *testing.T) {
	const pick = `"type":"single_select","options":["p","q"]`
	const blocked = `"type":"progress","progress_items":[{"label":"Deploy","status":"blocked"}]`
	for keys, want := range map[string]string{
		`"type":"text_input","enum":["p"]`:                              `unknown key "enum"; write "options", on a "single_select"`,
		`"type":"radiogroup","choices":["p"]`:                           `"radiogroup" is not an option; use "single_select"`,
		`"type":"number","min":1`:                                       `write "minimum"`,
		`"type":"textarea","min":1`:                                     `write "min_length"`,
		`"type":"multi_select","options":["p"],"min":1`:                 `write "min_items"`,
		`"type":"ranking","options":["p","q"],"max_items":1`:            `write "top_n"`,
		`"type":"textarea","maxLength":1`:                               `did you mean "max_length"?`,
		`"type":"number","multipleOf":5`:                                `write "step"`,
		`"type":"rating","rateMax":5`:                                   `"rateMax"; use "single_select"`,
		`"type":"rows","maximum":1`:                                     `write "max_items"`,
		`"type":"integer"`:                                              `use "number" with "integer": true`,
		`"type":"matrix"`:                                               `use "type": "triage"`,
		`"type":"text_input","format":"date"`:                           `use "type": "date"`,
		pick + `,"visibleIf":"{x} = 1"`:                                 `write "show_if": {"field"`,
		pick + `,"show_if":"x = 1"`:                                     `write "show_if": {"field"`,
		pick + `,"show_if":{"field":"x","equals":1}`:                    `write "in", with a list`,
		pick + `,"multiSelect":true`:                                    `use "type": "multi_select"`,
		`"type":"decision","options":[{"text":"p"}]`:                    `options[0]: unknown key "text"; write "label"`,
		`"type":"decision","options":[{"label":"p","id":"1"}]`:          `write "value"`,
		blocked + `,"options":["Use the staging key","Wait"]`:           `"progress_style": "report" and no options`,
		blocked + `,"progress_style":"report","options":["Wait"]`:       `put the ways in a "decision"`,
		`"type":"date","not_after":"b"`:                                 `write "maximum" for a fixed day`,
		`"type":"date","not_before":"2027-03-15"`:                       `write "minimum"`,
		`"type":"ranking","options":["p","q"],"default":["p","q"]`:      `write "suggested"`,
		`"type":"triage","dispositions":["p","q"],"triage_items":["x"]`: `write each as {"label": …}`,
		`"type":"rows","fields":["Name"]`:                               `write each as a question`,
		blocked:                                                         `put the ways in a "decision"`,
	} {
		if got := strings.Join(verdict(formOf(keys), nil).Problems, "\n"); !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", keys, got, want)
		}
	}
	const halfARow = `"type":"rows","default":[{"x":1}],"fields":` +
		`[{"id":"x","type":"number","text":"X"},{"id":"y","type":"number","text":"Y"}]`
	for form, want := range map[string]string{
		string(formOf(halfARow)):                        `give it "required": false`,
		string(formOf(tins, shownIf(`"in":["Other"]`))): `list all the options under "not_in"`,
		`{"title":"T","pages":[]}`:                      `put all questions in "fields"`,
		`{"type":"object","properties":{}}`:             `write "fields": a list`,
		`{"questions":[{"question":"Why?"}]}`:           `unknown key "question"; write "text"`,
	} {
		if got := strings.Join(verdict([]byte(form), nil).Problems, "\n"); !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", form, got, want)
		}
	}
}
