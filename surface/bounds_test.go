package surface_test

import (
	"strings"
	"testing"

	"github.com/askform/askform/surface"
	"github.com/askform/askform/validator"
)

func TestExclusiveBounds(t *testing.T) {
	for _, c := range []struct {
		keys, limits, dialog string
		hints                map[string]string // by answer; "" for a good one
	}{
		{`"exclusive_minimum":0`, "More than 0.", `"minimum":0`, map[string]string{"0": "Enter more than 0.", "-0.0": "Enter more than 0.", "1e-300": ""}},
		{`"exclusive_maximum":"2.5"`, "Less than 2.5.", `"maximum":2.5`, map[string]string{"2.50": "Enter less than 2.5.", "2.4999999999999999999": ""}},
		{`"exclusive_minimum":0,"exclusive_maximum":5,"integer":true`, "More than 0 and less than 5.", `"minimum":1,"maximum":4`, map[string]string{"1": "", "4": "", "5": "Enter less than 5."}},
		{`"exclusive_minimum":-1.5,"exclusive_maximum":-0.5,"integer":true`, "More than -1.5 and less than -0.5.", `"minimum":-1,"maximum":-1`, map[string]string{"-1": ""}},
		{`"exclusive_minimum":1,"minimum":1,"maximum":9`, "More than 1, up to 9.", `"minimum":1,"maximum":9`, map[string]string{"1": "Enter more than 1.", "9": ""}},
		{`"exclusive_minimum":1,"minimum":2,"exclusive_maximum":9,"maximum":10`, "At least 2 and less than 9.", `"minimum":2,"maximum":9`, map[string]string{"1.5": "Enter 2 or more.", "2": "", "9": "Enter less than 9."}},
	} {
		form := formOf(t, `"type":"number",`+c.keys)
		for _, to := range []surface.Name{surface.Text, surface.AskUser, surface.Elicit, surface.ACP} {
			if payload := render(t, form, to, surface.Options{}); !strings.Contains(payload, c.limits) {
				t.Errorf("%s as %s lacks %q: %s", c.keys, to, c.limits, payload)
			}
		}
		if dialog := strings.Join(strings.Fields(render(t, form, surface.Elicit, surface.Options{})), ""); !strings.Contains(dialog, c.dialog) {
			t.Errorf("%s: the dialog lacks %s: %s", c.keys, c.dialog, dialog)
		}
		for answer, want := range c.hints {
			got := ""
			for _, problem := range judge(t, form, `{"a":`+answer+`}`, surface.JSON).Errors {
				got += problem.Hint
			}
			if got != want {
				t.Errorf("%s, answered %s: got %q, want %q", c.keys, answer, got, want)
			}
		}
	}
}

func TestBoundsThatNothingMeets(t *testing.T) {
	for keys, want := range map[string]string{
		`"type":"number","exclusive_minimum":1,"maximum":1`:                          "exclusive_minimum: must be smaller than maximum",
		`"type":"number","minimum":2,"exclusive_maximum":1`:                          "minimum: must be smaller than exclusive_maximum",
		`"type":"number","exclusive_minimum":1,"exclusive_maximum":2,"integer":true`: "no whole number lies between exclusive_minimum and exclusive_maximum",
		`"type":"number","exclusive_minimum":0,"default":0`:                          "0 must be more than 0",
		`"type":"number","exclusive_minimum":true`:                                   "expected a number",
		`"type":"number","minimum":1,"exclusive_minimum":"1e99999999"`:               "exponent",
		`"type":"date","exclusive_maximum":1`:                                        "only to number",
	} {
		if _, err := validator.Compile([]byte(`{"title":"T","fields":[{"id":"a","text":"A",` + keys + `}]}`)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", keys, err)
		}
	}
}
