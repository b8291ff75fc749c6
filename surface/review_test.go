package surface_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface"
	"github.com/askform/askform/validator"
)

const review = `"type":"review","content":"# Plan\n\nStep\n` + "```diff" + `\n--- a/f.go\n+++ b/f.go\n@@ -40 +50 @@\n-old\n+new\n` + "```" + `"`

// outcomeOf is a result's responses and note, or else its first code.
func outcomeOf(result validator.Result) string {
	if len(result.Errors) > 0 {
		return string(result.Errors[0].Code)
	}
	return strings.TrimSpace(string(result.Status) + " " + schema.FormatJSON(result.Responses) + " " + result.Note)
}

func TestReviewReplies(t *testing.T) {
	const approved = `answered {"a":{"verdict":"approve"}}`
	changes := func(comments string) string {
		return `answered {"a":{"verdict":"request_changes","comments":[` + comments + `]}}`
	}
	withComment := func(comment string) string { return `{"a":{"verdict":"request_changes","comments":[` + comment + `]}}` }
	form := formOf(t, review)
	for reply, want := range map[string]string{
		`{"a":"Approve"}`: approved,
		withComment(`{"line":3,"text":" ","suggestion":" a\r\n"}`):            changes(`{"line":3,"suggestion":" a\n","quote":"Step"}`),
		withComment(`{"line":1,"end_line":3,"whole_file":true,"text":"x"}`):   changes(`{"line":1,"whole_file":true,"text":"x"}`),
		withComment(`{"line":1,"suggestion":5}`):                              "wrong_type",
		`{"a":{"Verdict":"approve","comments":[]}}`:                           approved,
		withComment(`{"text":"x","line":"3","end_line":3,"quote":"made up"}`): changes(`{"line":3,"text":"x","quote":"Step"}`),
		withComment(`{"line":8,"text":"x"}`):                                  changes(`{"line":8,"text":"x","quote":"-old","path":"f.go","file_line":40}`),
		withComment(`{"line":9,"end_line":10,"text":"x"}`):                    changes(`{"line":9,"end_line":10,"text":"x","quote":"+new\n` + "```" + `","path":"f.go","file_line":50}`),
		withComment(`{"line":11,"text":"x"}`):                                 "above_maximum",
		withComment(`{"line":0,"text":"x"}`):                                  "below_minimum",
		withComment(`{"line":1.5,"text":"x"}`):                                "wrong_type",
		withComment(`{"text":"x"}`):                                           "required",
		withComment(`{"line":3,"end_line":2,"text":"x"}`):                     "conflict",
		withComment(`{"line":3,"text":" "}`):                                  "blank",
		withComment(`"x"`):                                                    "wrong_type",
		withComment(``):                                                       "blank",
		`{"a":{"comments":[{"line":1,"text":"x"}]}}`:                          "required",
		`{"a":"maybe"}`: "not_an_option",
		`{"a":true}`:    "wrong_type",

		"approve":                                          approved,
		"Approve.":                                         approved,
		"line 3: why?\nLines 1-3: cut":                     changes(`{"line":3,"text":"why?","quote":"Step"},{"line":1,"end_line":3,"text":"cut","quote":"# Plan\n\nStep"}`),
		"line 3: do\n1. this\n\n    2: that":               changes(`{"line":3,"text":"do\n1. this\n\n    2: that","quote":"Step"}`),
		"approve\nline 3: typo":                            `answered {"a":{"verdict":"approve","comments":[{"line":3,"text":"typo","quote":"Step"}]}}`,
		"line 3: typo\napprove":                            `answered {"a":{"verdict":"approve","comments":[{"line":3,"text":"typo","quote":"Step"}]}}`,
		"line 3: typo\nnote: thanks":                       changes(`{"line":3,"text":"typo","quote":"Step"}`) + " thanks",
		"request changes\nnote: slow":                      `answered {"a":{"verdict":"request_changes"}} slow`,
		"request changes: too slow":                        `answered {"a":{"verdict":"request_changes"}} too slow`,
		"request changes":                                  "blank",
		"approve, but not step 2":                          "syntax",
		"yes":                                              "syntax",
		"line 99: x":                                       "above_maximum",
		"approve\nrequest changes":                         "ambiguous",
		"line 3: I cannot\n  approve":                      changes(`{"line":3,"text":"I cannot\n  approve","quote":"Step"}`),
		"line 3: I cannot\napprove\nof it":                 changes(`{"line":3,"text":"I cannot\napprove\nof it","quote":"Step"}`),
		"line 3: so\n```suggestion\n  - a: b\n\n1. c\n```": changes(`{"line":3,"text":"so","suggestion":"  - a: b\n\n1. c","quote":"Step"}`),
		"line 3:\n```suggestion\n```":                      changes(`{"line":3,"suggestion":"","quote":"Step"}`),
		"approve; line 3: typo":                            `answered {"a":{"verdict":"approve","comments":[{"line":3,"text":"typo","quote":"Step"}]}}`,
		"request changes: slow\nline 3: here":              changes(`{"line":3,"text":"here","quote":"Step"}`) + " slow",
		"approve: if tests pass":                           "syntax",
		"decline\nline 3: no":                              "declined {} line 3: no",
		"decline":                                          "declined {}",
	} {
		result := judge(t, form, reply, surface.Auto)
		if got := outcomeOf(result); got != want {
			t.Errorf("%q\n got %s\nwant %s", reply, got, want)
		}
		if result.Status == validator.Answered && result.Note == "" {
			if again := outcomeOf(judge(t, form, schema.FormatJSON(result.Responses), surface.JSON)); again != want {
				t.Errorf("%q, judged again: %s", reply, again)
			}
		}
	}
}

func TestAReviewAmongOtherQuestions(t *testing.T) {
	const want = `answered {"a":{"verdict":"request_changes","comments":[{"line":1,"text":"x","quote":"# Plan"},{"line":3,"text":"y","quote":"Step"}]},"b":"Yes"}`
	form := formOf(t, review, `"type":"boolean"`)
	for reply, from := range map[string]surface.Name{
		"1: line 1: x\nline 3: y\n2: yes":                        surface.Text,
		"1: line 1: x\n1: line 3: y\n2: yes":                     surface.Text,
		"1. line 1: x\nline 3: y\n2. yes":                        surface.Text,
		"1: line 1: x\n1: request changes\n2: yes\n1: line 3: y": surface.Text,
		`{"action":"accept","content":{"q01_a":"request_changes","q01_a_custom":"line 1: x; line 3: y","q02_b":"Yes"}}`: surface.Elicit,
	} {
		if got := outcomeOf(judge(t, form, reply, from)); got != want {
			t.Errorf("%q: got %s", reply, got)
		}
	}
	if got := judge(t, form, "y\n2: yes", surface.Text); got.Success {
		t.Errorf("a y approved: %v", got.Responses)
	}
	if got := judge(t, form, "1: line 1: in order\n2. yes", surface.Text); got.Success {
		t.Errorf("a comment's list answered a question: %v", got.Responses)
	}
	inDialog := `{"action":"accept","content":{"q01_a":"request_changes","q01_a_custom":"too slow","q02_b":"Yes"}}`
	if got := outcomeOf(judge(t, form, inDialog, surface.Elicit)); got != `answered {"a":{"verdict":"request_changes"},"b":"Yes"} Ask a?: too slow` {
		t.Error(got)
	}
}

func TestAReviewThatIsAskedAgainShowsEveryComment(t *testing.T) {
	text, err := surface.Render(after(t, formOf(t, review), "line 1: good one\nline 99: bad one", surface.Text), surface.Text, surface.Options{})
	for _, want := range []string{"line 1: good one", "line 99: bad one", "from 1 to 10", "   3 | Step"} {
		if err != nil || !strings.Contains(text, want) {
			t.Errorf("no %q in %s (%v)", want, text, err)
		}
	}
}

func TestQuotesAreBounded(t *testing.T) {
	form := formOf(t, `"type":"review","content":"`+strings.Repeat(strings.Repeat("é", 500)+`\n`, 500)+`"`)
	result := judge(t, form, strings.Repeat("line 1-500: x\n", 2000), surface.Text)
	if size := len(schema.FormatJSON(result.Responses)); !result.Success || size > 300_000 {
		t.Errorf("%v, in %d bytes", result.Problems, size)
	}
}

func TestEverySurfaceCarriesContentWholeAndIndented(t *testing.T) {
	shown := func(name string) string { return `"content":"` + name + `:\n    deeper\u001b"` }
	options := func(name string, n int) string {
		return `"options":[{"label":"x",` + shown(name) + `}` + strings.Join(strings.Split(",\"a\",\"b\",\"c\",\"d\",\"e\",\"f\",\"g\",\"h\",\"i\",\"j\",\"k\",\"l\"", ",")[:n], ",") + `]`
	}
	items := func(key, more string) string { return `"` + key + `":[{"label":"x",` + more + shown(key) + `}]` }
	var fields []string
	for i, keys := range []string{
		`"type":"number",` + shown("question"), `"type":"decision",` + options("one", 2), `"type":"multi_select",` + options("many", 2),
		`"type":"ranking",` + options("order", 2), `"type":"ranking",` + options("long", 13), `"type":"confirm",` + items("consequences", ""),
		`"type":"triage","dispositions":["p","q"],` + items("triage_items", ""), `"type":"assumption_review",` + items("assumptions", ""),
		`"type":"progress",` + items("progress_items", `"status":"done",`),
	} {
		fields = append(fields, `{"id":"`+string(rune('a'+i))+`","text":"Ask?",`+keys+`}`)
	}
	form := compile(t, `{"title":"T",`+shown("form")+`,"fields":[`+strings.Join(fields, ",")+`]}`)
	payloads := map[string]string{"basic": renderBasic(t, form, false), "basic dialog": renderBasic(t, form, true)}
	for _, to := range []surface.Name{surface.Text, surface.AskUser, surface.Elicit, surface.Dialog, surface.ACP} {
		payloads[string(to)] = render(t, form, to, surface.Options{})
	}
	for to, payload := range payloads {
		payload = strings.NewReplacer(`\n`, "\n", `"description":"`, "\n").Replace(payload)
		payload = strings.ReplaceAll(payload, "\n    ", "\n  ") // An entry of a list is further in.
		for _, name := range strings.Fields("form question one many order long consequences triage_items assumptions progress_items") {
			if !strings.Contains(payload, "\n  "+name+":\n    ") || strings.Count(payload, "deeper‹U+001B›") < 10 {
				t.Errorf("%s lacks the content of %s", to, name)
			}
		}
	}
}

func TestTextSaysThatItCannotShowAnImage(t *testing.T) {
	for _, content := range []string{`"![a](data:image/png;base64,AAAA)"`, `{"name":"a.png","text":"data:image/png;base64,AAAA"}`, `"![a](data:image/svg+xml,%3Csvg/%3EAAAA)"`} {
		text, err := surface.Render(formOf(t, `"type":"boolean","content":`+content), surface.Text, surface.Options{})
		if err != nil || !strings.Contains(text, "cannot be shown here") || strings.Contains(text, "AAAA") {
			t.Errorf("%s (%v)", text, err)
		}
	}
}

func TestBadContent(t *testing.T) {
	for keys, want := range map[string]validator.Code{
		`"type":"review"`: validator.CodeRequired, `"type":"review","content":" "`: validator.CodeBlank, review + `,"default":"approve"`: validator.CodeNotAllowed,
		`"type":"date","content":7`: validator.CodeWrongType, `"type":"date","content":{"text":"a"}`: validator.CodeConflict,
		`"type":"date","content":{"file":"a","text":"b"}`: validator.CodeConflict, `"type":"decision","options":[{"label":"a","content":{"File":"a"}}]`: validator.CodeFile,
		`"type":"date","content":"` + strings.Repeat(`*a* *b* *c* *d*\n\n`, 9000) + `"`: validator.CodeTooLarge,
	} {
		_, err := validator.Compile([]byte(`{"title":"T","fields":[{"id":"a","text":"A?",` + keys + `}]}`))
		if bad, ok := errors.AsType[*validator.Error](err); !ok || bad.Result.Errors[0].Code != want {
			t.Errorf("%.80s: got %v", keys, err)
		}
	}
}
