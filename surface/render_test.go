package surface_test

import (
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface"
	"github.com/askform/askform/validator"
)

// onEverySurface gives each payload's texts, with JSON's escapes undone.
func onEverySurface(t *testing.T, payload func(surface.Name, surface.Options) string, check func(t *testing.T, shown string)) {
	for _, variant := range []string{"text", "askuser", "acp", "elicit", "elicit 2025-06-18"} {
		t.Run(variant, func(t *testing.T) {
			to, protocol, _ := strings.Cut(variant, " ")
			shown := payload(surface.Name(to), surface.Options{Protocol: protocol})
			if to != "text" {
				var texts []string
				d := json.NewDecoder(strings.NewReader(shown))
				for token, err := d.Token(); err == nil; token, err = d.Token() {
					if text, ok := token.(string); ok {
						texts = append(texts, text)
					}
				}
				shown = strings.Join(texts, "\n")
			}
			check(t, shown)
		})
	}
}

func TestAFormKeepsItsPoint(t *testing.T) {
	for _, name := range []string{"decision", "pushback", "progress", "status", "report", "confirm", "deliberation", "triage", "assumptions", "ranking", "everything"} {
		form := example(t, name)
		var wanted []string
		for _, q := range form.Whole().Questions {
			wanted = append(wanted, q.Text, q.HelpText, q.Rationale)
			for _, item := range q.Items {
				wanted = append(wanted, item.Label, item.Detail, item.Source)
			}
			for _, o := range q.Options {
				if wanted = append(append(wanted, o.Label, o.Description), o.Endorsements...); o.UserPosition {
					wanted = append(wanted, "your approach")
				}
			}
		}
		onEverySurface(t, func(to surface.Name, o surface.Options) string { return render(t, form, to, o) }, func(t *testing.T, shown string) {
			for line := range strings.SplitSeq(strings.Join(wanted, "\n"), "\n") {
				if !strings.Contains(shown, line) {
					t.Errorf("%s lacks %q", name, line)
				}
			}
		})
	}
}

func TestTheRecommendationComesFirstAndIsNotPicked(t *testing.T) {
	form := formOf(t, queue)
	onEverySurface(t, func(to surface.Name, o surface.Options) string { return render(t, form, to, o) }, func(t *testing.T, shown string) {
		if !regexp.MustCompile(`(?s)SQLite \(Recommended\).*Redis`).MatchString(shown) || strings.Contains(shown, "\ndefault") || strings.Contains(shown, "(*)") {
			t.Error(shown)
		}
	})
}

func TestNoControlCharacterIsShown(t *testing.T) {
	form := compile(t, strings.ReplaceAll(`{"title":"T~","description":"~.","agent":"~.","fields":[
		{"id":"a~","type":"deliberation","text":"~.","help_text":"~.","rationale":"~.","options":[{"label":"p~","value":"p","description":"~.","preview":"~."},"q~"],"endorsements":{"p":["~."]}},
		{"id":"b","type":"text_input","text":"Q","default":"~.","inferred_from":"~.","pattern":"~|."},
		{"id":"c","type":"confirm","text":"Q","consequences":[{"label":"~.","detail":"~."}]},
		{"id":"d","type":"assumption_review","text":"Q","assumptions":[{"label":"~.","detail":"~.","source":"~."}]}]}`, "~", `\u001bc\u0007\u009b\u202e\r`))
	onEverySurface(t, func(to surface.Name, o surface.Options) string {
		o.Message = "\x1b[2J"
		return render(t, form, to, o)
	}, func(t *testing.T, shown string) {
		if strings.ContainsAny(shown, "\x1b\a\u009b\u202e\r") {
			t.Errorf("%q", shown)
		}
	})
}

func TestAValueWithAControlCharacterComesBack(t *testing.T) {
	form := formOf(t, `"type":"multi_select","options":["p\u0007","q"]`)
	const constant = `"\"p\\u0007\""`
	if !strings.Contains(render(t, form, surface.Elicit, surface.Options{}), `"const":`+constant) {
		t.Error("the constant is not escaped")
	}
	for from, reply := range map[surface.Name]string{
		surface.Elicit:  `{"action":"accept","content":{"q01_a":[` + constant + `]}}`,
		surface.AskUser: `{"Ask a?":"p\ufffd"}`,
		surface.Text:    "1",
	} {
		if got := summary(judge(t, form, reply, from)); got != `{"a":["p\u0007"]}` {
			t.Errorf("%s: got %s", from, got)
		}
	}
}

func TestOnlyWhatIsOpenIsAskedAgain(t *testing.T) {
	form := formOf(t, name, queue, findings, yesNo, yesNo+`,"show_if":{"field":"d","in":["Yes"]}`)
	first := `{"a":"Ana","b":"Kafka","c":{"x":"fix"},"d":"Yes"}`
	for _, earlier := range []string{first, asJSON(t, judge(t, form, first, surface.JSON))} {
		rest := after(t, form, earlier, surface.Auto)
		onEverySurface(t, func(to surface.Name, o surface.Options) string { return render(t, rest, to, o) }, func(t *testing.T, shown string) {
			for text, want := range map[string]bool{"Ask a?": false, "Ask b?": true, "X": false, "Y": true, "Ask d?": false, "Ask e?": true} {
				if strings.Contains(shown, text) != want {
					t.Errorf("%q in\n%s", text, shown)
				}
			}
		})
		for from, reply := range map[surface.Name]string{
			surface.Text:    "2: 2\n3.2: ignore\n5: n",
			surface.AskUser: `{"Ask b?":"Redis","Ask c? — Y":"ignore","Ask e?":"No"}`,
			surface.Elicit:  `{"action":"accept","content":{"q02_b":"Redis","q03_c_02":"ignore","q05_e":"No"}}`,
			surface.JSON:    `{"` + schema.Sentinel + `":true,"form_id":"` + rest.Definition().ID + `","answers":{"b":"Redis","c":{"y":"ignore"},"e":"No"}}`,
		} {
			if got := summary(judge(t, rest, reply, from)); got != `{"a":"Ana","b":"Redis","c":{"x":"fix","y":"ignore"},"d":"Yes","e":"No"}` {
				t.Errorf("%s: got %s", from, got)
			}
		}
	}
	if _, err := surface.Render(after(t, formOf(t, name), "Ana", surface.Text), surface.Text, surface.Options{}); !errors.Is(err, surface.ErrNothingOpen) {
		t.Errorf("an answered form gave %v", err)
	}
}

// Each course is judged twice: as a list of replies, and from result to result.
func TestAResultCarriesAllThatTheRepliesDid(t *testing.T) {
	const (
		env      = `"type":"single_select","options":["staging","prod"],"default":"prod"`
		optional = `,"required":false`
		ifYes    = `,"show_if":{"field":"a","in":["Yes"]}`
	)
	for _, c := range []struct {
		questions []string
		from      surface.Name
		replies   []string
		want      string
	}{
		{[]string{name, deletion}, surface.Text, []string{`"1: x\n2: y"`, `"decline"`, `""`}, `declined`},
		{[]string{name, deletion}, surface.Text, []string{`"only after the backup\n1: x\n2: y"`, `""`}, `unanswered`},
		{[]string{name, deletion}, surface.Text, []string{`"only after the backup\n1: x\n2: y"`, `"2: y"`}, `{"a":"x","b":"Approve"} note=only after the backup`},
		{[]string{env, name}, surface.Text, []string{`"1: stagin"`, `"2: T-1"`}, `a:`},
		{[]string{queue + optional, queue}, surface.Text, []string{`"1: skip\n2: Z"`, `"y"`}, `{"b":"SQLite"}`},
		{[]string{findings + optional}, surface.Text, []string{`"1.1: ignore\n1.2: huh"`, `"1.2: fix"`}, `{"a":{"x":"ignore","y":"fix"}}`},
		{[]string{env, name}, surface.AskUser, []string{`{"answers":{"Ask a?":"staging"},"afkTimeoutMs":1}`, `"T-1"`}, `a:required`},
		{[]string{env, name}, surface.AskUser, []string{`{"answers":{},"response":"staging please"}`, `"T-1"`}, `a:required`},
		{[]string{env, name}, surface.AskUser, []string{`"User has answered your questions: \"Ask a?\"=\"staging"`}, `a:required b:required :syntax`},
		{[]string{yesNo, env + ifYes}, surface.AskUser, []string{`{"Ask a?":"Yes"}`}, `b:required`},
		{[]string{yesNo, env + ifYes}, surface.AskUser, []string{`{"Ask a?":"No"}`}, `{"a":"No"}`},
		{[]string{yesNo, name + optional + ifYes}, surface.AskUser, []string{`{"Ask a?":"Yes"}`, `"2: skip"`}, `{"a":"Yes"}`},
		{[]string{yesNo, yesNo + optional}, surface.AskUser, []string{`{"Ask a?":"Yes","Ask b?":"dunno"}`, `{"Ask b?":"[No preference]"}`}, `{"a":"Yes"}`},
		{[]string{yesNo, count + optional}, surface.Elicit, []string{`{"action":"accept","content":{"q01_a":"Yes","q02_b":"x"}}`, `{"action":"accept","content":{}}`}, `{"a":"Yes"}`},
		{[]string{yesNo, count + optional}, surface.Elicit, []string{`{"action":"accept","content":{"q01_a":"Yes","q02_b":"x"}}`, `{"action":"accept"}`}, `unanswered`},
	} {
		form := formOf(t, c.questions...)
		listed := judge(t, form, "["+strings.Join(c.replies, ",")+"]", c.from)
		carried := judge(t, form, "["+c.replies[0]+"]", c.from)
		for _, reply := range c.replies[1:] {
			carried = judge(t, after(t, form, asJSON(t, carried), c.from), "["+reply+"]", c.from)
		}
		if !strings.HasPrefix(summary(listed), c.want) || !strings.HasPrefix(summary(carried), c.want) {
			t.Errorf("%v: got %s and %s, want %s", c.replies, summary(listed), summary(carried), c.want)
		}
	}
}

func TestRejectedWordsAreKeptWhole(t *testing.T) {
	long := strings.Repeat("word ", 200) + "end"
	result := judge(t, formOf(t, name+`,"max_length":9`, yesNo, name), "1: "+long+"\n2: "+long+"\n3: one\n3: two", surface.Text)
	if got := schema.FormatJSON(result.Rejected); got != `{"a":"`+long+`","b":"`+long+`","c":"one\ntwo"}` {
		t.Error(got)
	}
}

func TestEarlierAnswersWithNoKeyOfTheFormAreRefused(t *testing.T) {
	if _, err := surface.After(formOf(t, yesNo), []byte(`{"answers":{"Ask a?":"Yes"}}`), surface.Auto); err == nil {
		t.Error("a host's reply was taken for answers")
	}
}

func TestEarlierAnswersOutliveABadEnding(t *testing.T) {
	rest := after(t, formOf(t, name, yesNo), `{"a":"Ana"}`, surface.JSON)
	for _, reply := range []string{"", "decline", `{"action":"cancel"}`, `{"b":`, "no idea"} {
		if result := judge(t, rest, reply, surface.Auto); result.Success || result.Accepted.Get("a") != "Ana" {
			t.Errorf("%q: got %s", reply, asJSON(t, result))
		}
	}
}

func TestJSONIsNotTakenForALoneText(t *testing.T) {
	form := formOf(t, name)
	if got := summary(after(t, form, `{}`, surface.Text).Judge()); got != "a:required" {
		t.Errorf("earlier answers: got %s", got)
	}
	for _, reply := range []string{`{"a":"Ana"`, "// mine\n{\"a\":\"Ana\"}"} {
		if got := summary(judge(t, form, reply, surface.Auto)); got != ":syntax" {
			t.Errorf("%s: got %s", reply, got)
		}
	}
}

func TestPropertiesSortIntoTheirOrder(t *testing.T) {
	for _, options := range []surface.Options{{}, {Protocol: "2025-06-18"}} {
		params, _ := schema.ParseJSON(render(t, example(t, "everything"), surface.Elicit, options))
		properties := params.(schema.Object).Get("requestedSchema").(schema.Object).Get("properties").(schema.Object)
		if len(properties) < 15 || !slices.IsSortedFunc(properties, func(a, b schema.Member) int { return strings.Compare(a.Key, b.Key) }) {
			t.Error(schema.FormatJSON(properties))
		}
	}
}

func TestElicitationResults(t *testing.T) {
	form := formOf(t, queue+`,"default":"Redis","allow_other":true`, tags+`,"required":false`)
	for result, want := range map[string]string{
		`{"action":"accept"}`:                                                      `unanswered`,
		`{"action":"accept","content":null}`:                                       `unanswered`,
		`{"action":"accept","content":{}}`:                                         `unanswered`,
		`{"action":"accept","content":{"q02_b_01":false}}`:                         `unanswered`,
		`{"jsonrpc":"2.0","id":1,"error":{"code":-32800}}`:                         `unanswered`,
		`{"action":"decline","content":{"q01_a":"Redis"}}`:                         `declined`,
		`{"jsonrpc":"2.0","id":1,"result":{"action":"cancel"}}`:                    `cancelled`,
		`{"action":"approve","content":{"q01_a":"Redis"}}`:                         `:syntax`,
		`{"content":{"q01_a":"Redis"}}`:                                            `:syntax`,
		`{"action":"accept","content":{"q01_a_custom":"Kafka"}}`:                   `{"a":{"other":"Kafka"}}`,
		`{"action":"accept","content":{"q01_a":"SQLite","q01_a_custom":"in WAL"}}`: `{"a":"SQLite"} note=Ask a?: in WAL`,
		`{"action":"accept","content":{"q02_b":["Go"],"q02_b_custom":"Zig"}}`:      `{"a":"Redis","b":["Go",{"other":"Zig"}]}`,
		`{"action":"accept","content":{"q09_z":"Go"}}`:                             `q09_z:unknown_key`,
	} {
		if got := summary(judge(t, form, result, surface.Elicit)); got != want {
			t.Errorf("%s: got %s, want %s", result, got, want)
		}
	}
}

func TestASingleSelectsRecommendationKeepsItsPlace(t *testing.T) {
	form, err := validator.Compile([]byte(`{"title":"T","fields":[{"id":"a","text":"Q",` + sizes + `}]}`))
	if err != nil {
		t.Fatal(err)
	}
	payload := func(to surface.Name, options surface.Options) string {
		text, _ := surface.Render(form, to, options)
		return text
	}
	onEverySurface(t, payload, func(t *testing.T, shown string) {
		if !regexp.MustCompile(`(?s)Small.*Medium \(Recommended\).*Large`).MatchString(shown) {
			t.Errorf("got %s", shown)
		}
	})
}
