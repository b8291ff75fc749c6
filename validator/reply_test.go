package validator_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/askform/askform/schema"
)

func postback(members string) string {
	return "Form answered.\n```json\n{\"__elicitation_response__\":true," + members + "}\n```\n"
}

func TestReplies(t *testing.T) {
	form := compile(t, formOf(`"type":"text_input","default":"d"`))
	mine, theirs := postback(`"form_id":"f1","answers":{"a":"x"}`), postback(`"form_id":"f2","answers":{"a":"y"}`)
	for _, c := range []struct{ name, reply, want string }{
		{"blank", " \r\n", "unanswered"},
		{"null", "null", "unanswered"},
		{"no replies", "[]", "unanswered"},
		{"an accept with nothing", postback(`"action":"accept"`), "unanswered"},
		{"an accept with null", postback(`"answers":null`), "unanswered"},
		{"prose", "sure, go ahead", "syntax"},
		{"a bare value", "5", "wrong_type"},
		{"a fence", "```json\n{\"A\":\"x\"}\n```", `{"a":"x"}`},
		{"a JSON string", `"{\"a\":\"x\"}"`, `{"a":"x"}`},
		{"no sentinel", `{"answers":{"a":"x"}}`, `{"a":"x"}`},
		{"no sentinel, beside an answer", `{"answers":{},"a":"x"}`, "unknown_key"},
		{"a false sentinel", `{"__elicitation_response__":false,"answers":{}}`, "conflict"},
		{"unknown envelope keys", postback(`"instance_id":"1","answers":{"a":"x"}`), `{"a":"x"}`},
		{"an action in other case", postback(`"Action":"Decline","answers":{}`), "declined"},
		{"an unknown action", postback(`"action":"reject","answers":{}`), "not_an_option"},
		{"a blank action", postback(`"action":"","answers":{}`), "not_an_option"},
		{"two actions", postback(`"action":"accept","action":"decline","answers":{}`), "repeated_key"},
		{"one key twice", `{"a":"x","a":"y"}`, "repeated_key"},
		{"one key in two cases", `{"a":"x","A":"y"}`, "repeated_key"},
		{"form_id outranks title", postback(`"form_id":"f1","title":"Old","answers":{"a":"x"}`), `{"a":"x"}`},
		{"another form's decline", postback(`"form_id":"f2","action":"decline"`), "wrong_form"},
		{"two forms in one message", mine + theirs, `{"a":"x"}`},
		{"braces in the prose", "Use {this} or {\n" + mine + "and {that}", `{"a":"x"}`},
		{"a later one cut short", mine + mine[:60], "syntax"},
		{"a later one cut in its sentinel", mine + mine[:30], "syntax"},
		{"an earlier one cut short", mine[:60] + "\n" + mine, `{"a":"x"}`},
		{"a postback typed as an answer", postback(`"answers":{"a":` + schema.FormatJSON(theirs) + `}`), `{"a":` + schema.FormatJSON(theirs) + `}`},
		{"later wins", `[{"a":"x"},{"a":"y"},{"a":null}]`, `{"a":"y"}`},
		{"a decline comes last", `[{"a":"x"},{"action":"decline"}]`, "declined"},
		{"a cancelled draft is no answer", `[{"action":"cancel","answers":{"a":"x"}},{}]`, `{"a":"d"}`},
	} {
		if got := summary(form.Validate([]byte(c.reply))); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
	if got := summary(form.Judge(schema.Reply{Answers: schema.Object{}})); got != "unanswered" {
		t.Errorf("a reply with no action: got %s", got)
	}
}

func TestFlatKeys(t *testing.T) {
	form := compile(t, formOf(
		`"type":"ranking","options":["x","y","z"],"top_n":2,"required":false`,
		`"type":"assumption_review","assumptions":[{"label":"p"},{"label":"q"}],"required":false`,
	))
	for reply, want := range map[string]string{
		`{"a.1":"","a.2":""}`:                              `{}`,
		`{"a.0":"x","a.99":"y"}`:                           `unknown_key required`,
		`{"a.1":"x","a.01":"y"}`:                           `repeated_key`,
		`{"a.1":"x","a.2":"y","a.best":"z"}`:               `unknown_key`,
		`[{"b.p":"edit"},{"b.p.text":"new"}]`:              `{"b":{"p":{"edit":"new"}}}`,
		`[{"b.p":{"edit":"old"}},{"b.p.text":"new"}]`:      `{"b":{"p":{"edit":"new"}}}`,
		`{"b.p":{"edit":"own"},"b.p.text":"new"}`:          `{"b":{"p":{"edit":"own"}}}`,
		`{"b.p":null}`:                                     `wrong_type`,
		`{"b.p":"edit"}`:                                   `blank`,
		`{"B.P":{"edit":""},"b.p.text":"new"}`:             `{"b":{"p":{"edit":"new"}}}`,
		`[{"b":{"p":"accept","q":"no"}},{"b.q":"reject"}]`: `{"b":{"p":"accept","q":"reject"}}`,
	} {
		if got := summary(form.Validate([]byte(reply))); got != want {
			t.Errorf("%s: got %s, want %s", reply, got, want)
		}
	}
}

func TestAFlatKeyBeatsAForgivenID(t *testing.T) {
	form := compile(t, []byte(`{"title":"T","fields":[
		{"id":"t","type":"triage","text":"Q","triage_items":[{"label":"a"}],"dispositions":["keep","drop"]},
		{"id":"T.a","type":"text_input","text":"Q"}]}`))
	if got := summary(form.Validate([]byte(`{"t.a":"keep","T.a":"x"}`))); got != `{"t":{"a":"keep"},"T.a":"x"}` {
		t.Errorf("got %s", got)
	}
}

func TestADamagedEnvelopeKeepsItsNote(t *testing.T) {
	result := compile(t, formOf(`"type":"date"`)).Validate([]byte(postback(`"action":"skip","note":"later"`)))
	if result.Success || result.Note != "later" {
		t.Errorf("got %+v", result)
	}
}

func TestInvalidResultKeepsWhatWasGood(t *testing.T) {
	form := compile(t, formOf(
		`"type":"boolean"`,
		`"type":"text_input","show_if":{"field":"a","in":[true]}`,
		`"type":"text_input","default":"never chosen"`,
		`"type":"multi_select","options":["x"],"default":["x"],"required":false`,
		`"type":"number","show_if":{"field":"b","in":["typed"]}`,
	))
	first := form.Validate([]byte(postback(`"note":"hm","answers":{"z":1,"a":"Yess","b":"typed","d":[]}`)))
	want := `{"success":false,"status":"invalid","stage":"answers","accepted":{"b":"typed","d":[]},"rejected":{"a":"Yess"},` +
		`"problems":["'a': \"Yess\" is not an option; did you mean \"Yes\"?","'z': unknown key \"z\"; the keys are \"a\", \"b\", \"c\", \"d\", \"e\""],` +
		`"errors":[{"field":"a","code":"not_an_option","message":"\"Yess\" is not an option; did you mean \"Yes\"?","hint":"Choose an option."},` +
		`{"field":"z","code":"unknown_key","message":"unknown key \"z\"; the keys are \"a\", \"b\", \"c\", \"d\", \"e\""}],"note":"hm"}`
	if got := asJSON(t, first); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}

	merged := form.Validate([]byte(`[` + schema.FormatJSON(first.Accepted) + `,{"a":"Yes","e":1}]`))
	want = `{"success":true,"status":"answered","responses":{"a":"Yes","b":"typed","c":"never chosen","e":1},"defaulted":["c"]}`
	if got := asJSON(t, merged); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestOwnWordsAreQuotedWhereNotAllowed(t *testing.T) {
	words := strings.Repeat("A long explanation. ", 100)
	result := compile(t, formOf(`"type":"boolean"`)).Validate([]byte(`{"a":{"other":"` + words + `"}}`))
	kept, _ := result.Rejected.Get("a").(string)
	if !strings.Contains(result.Problems[0], words[:400]) || !strings.Contains(kept, strings.TrimSpace(words)) {
		t.Errorf("the words are lost: %s", result.Problems[0])
	}
}

func TestAResultDoesNotShareTheDefault(t *testing.T) {
	form := compile(t, formOf(`"type":"multi_select","options":["x","y"],"default":["x"]`))
	form.Validate([]byte(`{}`)).Responses.Get("a").([]any)[0] = "y"
	if got := summary(form.Validate([]byte(`{}`))); got != `{"a":["x"]}` {
		t.Errorf("got %s", got)
	}
}

func TestManyGoroutinesShareAForm(t *testing.T) {
	form, answers := compile(t, exampleFile(t, "everything")), string(exampleFile(t, "everything.answers"))
	var group sync.WaitGroup
	for i := range 32 {
		group.Go(func() {
			owner := fmt.Sprint("Owner ", i)
			reply := strings.NewReplacer("Marta Okafor", owner, "PgBouncer", "pgbouncer").Replace(answers)
			if result := form.Validate([]byte(reply)); result.Responses.Get("owner") != owner {
				t.Errorf("got %+v", result)
			}
		})
	}
	group.Wait()
}
