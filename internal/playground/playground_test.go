package playground

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface"
	"github.com/askform/askform/validator"
)

func TestProblemsAreLocated(t *testing.T) {
	form := func(question string) string {
		return "{\"title\": \"T 😀\",\n \"fields\": [{\"id\": \"a\", \"text\": \"Q\",\n" + question + "}]}"
	}
	for text, want := range map[string]string{
		form(`"type": "boolean"`):                                                ``,
		form(`"type": "bool"`):                                                   `3:9 "bool"`,
		form(`"type": "date", "colour": 1`):                                      `3:17 "colour"`,
		form(`"type": "date", "top_n": 1`):                                       `3:17 "top_n"`,
		form(`"type": "date", "a/b~": 1`):                                        `3:17 "a/b~"`,
		form(`"type": "date", "\u0078": 1`):                                      `3:17 "\u0078"`,
		form(`"type": "date", "type": "date"`):                                   `3:17 "type"`,
		form(`"type": "date", "Required" : 3`):                                   `3:30 3`,
		form(`"type": "decision"`):                                               `2:13 {`,
		form(`"type": "decision", "options": []`):                                `3:21 "options"`,
		form(`"type": "decision", "options": ["é", "é"]`):                        `3:38 "é"`,
		form(`"type": "decision", "options": "[\"a\", \"a\"]"`):                  `3:32 "[\"a\", \"a\"]"`,
		form(`"recommended": "c", "type": "date", "options": ["a",0.5,[]]`):      `3:16 "c"; 3:57 [`,
		form(`"type": "decision", "options": ["a"], "option_notes": {"z": "x"}`): `3:56 "z"`,
		form(`"type": "date",`):                                                  `3:15 ,`,
		form(`"type": "date` + "\n"):                                             `3:14 `,
		"```json\n" + form(`"type": 1`) + "\n```":                                `4:9 1`,
		"\u00a0```json\n" + form(`"type": 1`) + "\n```":                          `4:9 1`,
		"\ufeff{😀}":                     `1:3 😀`,
		`{"title": 1e999, "fields": 1}`: `1:11 1e999`,
		"[]":                            `1:1 [`,
		"":                              `1:1 `,
	} {
		var p Playground
		p.Edit(text)
		var got []string
		for _, found := range p.problems {
			got = append(got, fmt.Sprintf("%d:%d %s", found.line, found.column, text[found.start:found.end]))
		}
		if got := strings.Join(slices.Compact(got), "; "); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

// Whatever a slip of the fingers makes of a form, it is drawn, with every problem.
func TestAnyTextIsDrawn(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 8))
	slips := []string{"", "\"", ",", "{", "]", "\n", "\\", "😀", "\x00", "1e999", "null", "```", "\ufeff", `"x":1,`}
	for _, example := range schema.Examples() {
		for range 40 {
			runes := []rune(string(example.JSON))
			at := max(0, random.IntN(len(runes)+100)-101)
			text := string(runes[:at]) + slips[random.IntN(len(slips))] + string(runes[at+random.IntN(2):])
			var p Playground
			p.Edit(text)
			_, err := validator.Compile([]byte(text))
			if bad, ok := errors.AsType[*validator.Error](err); ok != (len(p.problems) > 0) || ok && len(p.problems) != len(bad.Result.Errors) {
				t.Fatalf("%d problems for %v in %s", len(p.problems), err, text)
			}
			if html := app.HTMLString(p.View()); strings.Contains(html, "data-start") != (len(p.problems) > 0) {
				t.Fatalf("%d problems, drawn as %s", len(p.problems), html)
			}
		}
	}
}

func TestDialogsReplyAsTheirHostsDo(t *testing.T) {
	const form = `{"title": "T", "fields": [
		{"id": "one", "type": "decision", "text": "One?", "options": ["a", "b"], "recommended": "b", "allow_other": true, "required": false},
		{"id": "many", "type": "multi_select", "text": "Many?", "options": ["x, y", "z"], "default": ["z"], "required": false},
		{"id": "n", "type": "number", "text": "N?", "default": 3, "required": false}]}`
	for _, c := range []struct {
		tab           surface.Name
		entries, want string
	}{
		{surface.AskUser, `{"pick0":["0"],"pick1":["0","1"],"text2":["3: 7"]}`, `answered {"one":"b","many":["x, y","z"],"n":7} [] `},
		{surface.AskUser, `{"text0":["mine"]}`, `answered {"one":{"other":"mine"},"many":["z"],"n":3} [many n] `},
		{surface.AskUser, `{"pick0":["1"],"text0":["for now"]}`, `answered {"one":"a","many":["z"],"n":3} [many n] One?: for now`},
		{surface.AskUser, `{"text0":[""],"text2":[" "]}`, `unanswered {} [] `},
		{surface.Elicit, `{"pick0":["1"],"pick2":["0"],"text3":["12345678901234567890"]}`, `answered {"one":"a","many":["x, y"],"n":12345678901234567890} [] `},
		{surface.Elicit, `{"text1":["5"],"text3":[""]}`, `answered {"one":{"other":"5"}} [] `},
		{surface.Elicit, `{"text3":["three"]}`, `invalid {} [] `},
		{surface.Elicit, `{"pick0":["1"],"action":["decline"]}`, `declined {} [] `},
	} {
		var p Playground
		p.Open(form)
		_, err := p.Show(c.tab)
		if err == nil {
			err = p.Reply(c.tab, c.entries)
		}
		r := p.shown.outcomes[c.tab].Result
		if got := fmt.Sprint(r.Status, " ", schema.FormatJSON(r.Responses), " ", r.Defaulted, " ", r.Note); err != nil || got != c.want {
			t.Errorf("%s %s: got %s, %v", c.tab, c.entries, got, err)
		}
	}
}
