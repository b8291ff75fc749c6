package validator_test

import (
	"strings"
	"testing"
)

// Each row is an answer, then its canonical value or the codes of its problems.
var spellings = map[string][][2]string{
	`"type":"number"`: {
		{`"5"`, `5`}, {`" +007 "`, `7`}, {`"-.50"`, `-0.50`}, {`"5."`, `5`}, {`"−3"`, `-3`}, {`"1e3"`, `1e3`}, {`1.10`, `1.10`},
		{`"7,5"`, `7.5`}, {`"0,250"`, `0.250`}, {`"1234,567"`, `1234.567`}, {`"1.250"`, `1.250`},
		{`"1,250,000"`, `1250000`}, {`"1.250.000"`, `1250000`}, {`"1,250.5"`, `1250.5`}, {`"1.250,5"`, `1250.5`},
		{`"1 250"`, `1250`}, {`"1\u202f250,5"`, `1250.5`}, {`"1’250"`, `1250`}, {`"１２"`, `12`}, {`"٣٫٥"`, `3.5`},
		{`"1,250"`, `ambiguous`}, {`"-12,500"`, `ambiguous`},
		{`"1 2"`, `wrong_type`}, {`"1,2,3"`, `wrong_type`}, {`"1.2.3"`, `wrong_type`}, {`"12,34.5"`, `wrong_type`},
		{`"0x10"`, `wrong_type`}, {`"1/2"`, `wrong_type`}, {`"NaN"`, `wrong_type`}, {`"5%"`, `wrong_type`}, {`"."`, `wrong_type`}, {`true`, `wrong_type`},
		{`1e308`, `1e308`}, {`1e309`, `too_large`}, {`"1e-99999999"`, `too_large`}, {`"1e99999999999999999999"`, `too_large`},
		{strings.Repeat("9", 64), strings.Repeat("9", 64)}, {strings.Repeat("9", 65), `too_large`},
	},
	`"type":"number","integer":true,"minimum":0.1,"maximum":100`: {
		{`2.0`, `2.0`}, {`2.5`, `wrong_type`}, {`0`, `below_minimum`}, {`"1,250"`, `ambiguous`},
	},
	`"type":"date"`: {
		{`" 2027-3-1 "`, `"2027-03-01"`}, {`"2027/03/01"`, `"2027-03-01"`}, {`"March 1st, 2027"`, `"2027-03-01"`},
		{`"1-SEPT-2027"`, `"2027-09-01"`}, {`"Monday, 1st of March 2027"`, `"2027-03-01"`}, {`"12/25/2027"`, `"2027-12-25"`},
		{`"03.03.2027"`, `"2027-03-03"`}, {`"2027-03-01T00:00:00"`, `"2027-03-01"`},
		{`"01.06.2027"`, `ambiguous`}, {`"Tuesday 1 March 2027"`, `format`}, {`"1/6/27"`, `format`}, {`"0000-01-01"`, `format`},
		{`"2027-02-29"`, `format`}, {`"2027-03-01T23:00:00-10:00"`, `format`}, {`"not 1 March 2027"`, `format`},
	},
	`"type":"text_input"`: {
		{`" a "`, `" a "`}, {`42`, `"42"`}, {`"a\rb"`, `"a\nb"`}, {`"{}"`, `"{}"`}, {`"\u00a0\t"`, `required`}, {`true`, `wrong_type`},
	},
	`"type":"text_input","min_length":2,"max_length":4,"pattern":"\\d$"`: {
		{`"a1 "`, `"a1"`}, {`"1"`, `too_short`}, {`"abcde"`, `pattern too_long`},
	},
	`"type":"text_input","format":"email"`:     {{`" a@b.example"`, `"a@b.example"`}, {`"@b.example"`, `format`}},
	`"type":"text_input","format":"uri"`:       {{`"https://example.com"`, `"https://example.com"`}, {`"example.com"`, `format`}},
	`"type":"text_input","format":"date-time"`: {{`"2027-03-01T09:00:00Z"`, `"2027-03-01T09:00:00Z"`}, {`"2027-03-01"`, `format`}},
	`"type":"boolean"`:                         {{`true`, `"Yes"`}, {`"FALSE"`, `"No"`}, {`"yes"`, `"Yes"`}, {`"Ｎｏ"`, `"No"`}, {`1`, `not_an_option`}},
	`"type":"confirm","consequences":[{"label":"x"}]`: {
		{`"approve"`, `"Approve"`}, {`true`, `not_an_option`}, {`"Approv"`, `not_an_option`}, {`{"other":"later"}`, `not_an_option`},
	},
	`"type":"single_select","options":[17,"True","Don't",{"label":"One","value":"Two"},{"label":"Two","value":"2"}]`: {
		{`17`, `"17"`}, {`true`, `"True"`}, {`"don’t"`, `"Don't"`}, {`"One"`, `"Two"`}, {`"Two"`, `"Two"`}, {`"two"`, `ambiguous`}, {`1`, `not_an_option`},
	},
	`"type":"multi_select","options":["x","y"],"allow_other":true,"min_items":2`: {
		{`["Y",{"Other":5}]`, `["y",{"other":"5"}]`}, {`["x","{\"other\":\"z\"}"]`, `["x",{"other":"z"}]`},
		{`["x"]`, `too_few`}, {`"[ ]"`, `required`}, {`["x","X"]`, `repeated`}, {`["x",null]`, `wrong_type`},
		{`[{"other":"p"},{"other":"q"}]`, `repeated`}, {`["p","q"]`, `not_an_option not_an_option`},
		{`["x",{"other":"p","other":"q"}]`, `repeated_key`}, {`"[1e999]"`, `too_large`},
	},
	`"type":"assumption_review","assumptions":[{"id":"p","label":"P is so"},{"label":"q"}]`: {
		{`"{\"Q\":\"ACCEPT\",\"p\":{\"edit\":\"a\\r\\nb\"}}"`, `{"p":{"edit":"a\nb"},"q":"accept"}`},
		{`{"p":"edit","q":{"edit":" "}}`, `blank blank`}, {`{"p":"accept","P":"reject","q":"accept"}`, `repeated_key`},
		{`{"p":{"other":"x"},"q":"accept"}`, `not_an_option`},
		{`{"P is so":"accept","q":"accept"}`, `unknown_key required`},
	},
}

func TestSpelling(t *testing.T) {
	for question, rows := range spellings {
		form := compile(t, formOf(question))
		for _, row := range rows {
			result := form.Validate([]byte(`{"a":` + row[0] + `}`))
			want := row[1]
			if result.Success {
				want = `{"a":` + want + `}`
				if again := summary(form.Validate([]byte(want))); again != want {
					t.Errorf("%s: the canonical %s is read as %s", question, want, again)
				}
			}
			if got := summary(result); got != want {
				t.Errorf("%s, given %s: got %s, want %s", question, row[0], got, want)
			}
		}
	}
}
