package surface_test

import (
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface"
	"github.com/askform/askform/validator"
)

const severalInterrupts = `{"type":"RUN_FINISHED","threadId":"t","runId":"r","result":{},"outcome":{"type":"interrupt","interrupts":[
	{"id":"mail","reason":"tool_call","toolCallId":"c1","subagentRunId":"mailer","message":"Send it?\nTo the whole list."},
	{"id":"desk","reason":"input_required","subagentRunId":"booker","message":"Book a desk","responseSchema":{"type":"object","required":["side","floor"],
		"properties":{"side":{"enum":["window","aisle"]},"floor":{"type":"integer","default":2}}}},
	{"id":"drop","reason":"kaboo:approval","message":"Approval required",
		"metadata":{"tool_name":"drop_table","tool_input":{"name":"orders"},"subject":{"key":"db","label":"the shop"},"scopes":["once","thread"]}}]}}`

func TestEveryInterruptGetsAnEntry(t *testing.T) {
	const skip = `"cancelled"`
	resolved := func(payload string) string { return `"resolved","payload":` + payload }
	const note = `,"metadata":{"askform/note":"no backup"}`
	for reply, want := range map[string][3]string{
		"1: y\n2: aisle\n3: 4\n4: approve": {resolved(`{"approved":true}`), resolved(`{"side":"aisle","floor":4}`), resolved(`{"status":"approved"}`)},
		"1: deny\n4: 3":                    {resolved(`{"approved":false}`), skip, resolved(`{"status":"approved","scope":"thread"}`)},
		"4: deny\nnote: no backup":         {skip + note, skip + note, resolved(`{"status":"cancelled","reason":"no backup"}`) + note},
		"{}":                               {skip, skip, skip},
		"decline":                          {skip, skip, skip},
		"":                                 {skip, skip, skip},
	} {
		whole := `{"resume":[{"interruptId":"mail","status":` + want[0] + `},{"interruptId":"desk","status":` + want[1] + `},{"interruptId":"drop","status":` + want[2] + `}]}`
		if got := replyTo(t, severalInterrupts, reply); got != whole {
			t.Errorf("%q: got %s, want %s", reply, got, whole)
		}
	}
	for _, reply := range []string{"y", `{"drop":"always"}`} {
		if got := replyTo(t, severalInterrupts, reply); strings.Contains(got, "resolved") {
			t.Errorf("%q: got %s", reply, got)
		}
	}
	expectShown(t, severalInterrupts, "mailer: Send it?", "To the whole list.", "booker: Book a desk — side", "booker: Book a desk — floor",
		"drop_table", `{"name":"orders"}`, "the shop")
}

func TestAHalfAnsweredInterruptIsAskedAgain(t *testing.T) {
	r := imported(t, severalInterrupts)
	_, err := r.Reply(judge(t, r.Form(), "1: y\n2: aisle", surface.Text))
	bad, ok := errors.AsType[*validator.Error](err)
	if !ok || summary(bad.Result) != "desk.floor:required" {
		t.Fatal(err)
	}
	got, err := r.Reply(judge(t, after(t, r.Form(), asJSON(t, bad.Result), surface.JSON), "3: 5", surface.Text))
	if !strings.Contains(got, `{"approved":true}`) || !strings.Contains(got, `{"side":"aisle","floor":5}`) {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestOneInterrupt(t *testing.T) {
	const editable = `"reason":"tool_call","responseSchema":{"required":["approved"],"properties":{"approved":{"type":"boolean","default":true},"editedArgs":{"type":"object"}}}`
	for _, c := range []struct{ keys, reply, want string }{
		{`"reason":"confirmation"`, "n", `"resolved","payload":false}`},
		{`"reason":"confirmation","responseSchema":{}`, "decline", `"cancelled"}`},
		{`"reason":"acme:review"`, "Looks fine", `"resolved","payload":"Looks fine"}`},
		{`"reason":"input_required","responseSchema":{"type":["integer","null"]}`, "0", `"resolved","payload":0}`},
		{`"reason":"input_required","responseSchema":{"type":"object"}`, "y", `"resolved","payload":{}}`},
		{`"reason":"input_required","responseSchema":{"type":"object"}`, "n", `"cancelled"}`},
		{`"reason":"kaboo:approval"`, "n", `"resolved","payload":{"status":"cancelled"}}`},
		{`"reason":"kaboo:approval","metadata":{"expiresAt":"2001-01-01T00:00:00+00:00"}`, "y", `"cancelled","metadata":{"askform/expired":true}}`},
		{editable, "n", `"resolved","payload":{"approved":false}}`},
		{editable, "{}", `'approved': an answer is required`},
	} {
		if got := replyTo(t, `{"id":"i",`+c.keys+`}`, c.reply); !strings.Contains(got, c.want) {
			t.Errorf("%s, answered %q: got %s, want %s", c.keys, c.reply, got, c.want)
		}
	}
	expectShown(t, `{"id":"i","reason":"tool_call","toolCallId":"c"}`, "has not said what it would do")
	expectShown(t, `{"id":"i","subagentRunId":"mailer","metadata":{"to":"all"},`+editable+`}`, "mailer", `{"to":"all"}`, "cannot ask for: editedArgs")
}

func TestAReplyToOneInterruptDoesNotAnswerItsTwin(t *testing.T) {
	first := imported(t, `{"id":"a","reason":"confirmation","message":"Pay?"}`).Form().Whole()
	postback := schema.Reply{Action: schema.Accept, FormID: first.ID, Answers: schema.Object{{Key: "answer", Value: "Yes"}}}.Postback()
	if got := replyTo(t, `{"id":"b","reason":"confirmation","message":"Pay?"}`, postback); !strings.Contains(got, "another form") {
		t.Error(got)
	}
}

func TestNothingIsSentPastTheDeadline(t *testing.T) {
	for _, deadline := range []string{"2000-01-02T00:00:00Z", "2000-01-02T02:00:00.000+02:00", "2000-01-01T19:00:00-0500", "2000-01-02 00:00:00", "2000-01-02"} {
		synctest.Test(t, func(t *testing.T) { // Its clock starts with the year 2000.
			r := imported(t, strings.Replace(severalInterrupts, `"id":"desk"`, `"id":"desk","expiresAt":"`+deadline+`"`, 1))
			verdict := judge(t, r.Form(), "1: y\nnote: n", surface.Text)
			time.Sleep(24*time.Hour - time.Second)
			if _, err := r.Reply(verdict); err != nil || r.CheckExpiry() != nil {
				t.Errorf("%s, in time: %v", deadline, err)
			}
			time.Sleep(time.Second)
			got, err := r.Reply(verdict)
			bad, ok := errors.AsType[*validator.Error](err)
			if got != "" || !ok || summary(bad.Result) != ":expired note=n" || bad.Result.Accepted.Get("mail") != "approve" || r.CheckExpiry() == nil {
				t.Errorf("%s, late: got %s, %v", deadline, got, err)
			}
		})
	}
}

func TestBadInterruptsAreRefusedByName(t *testing.T) {
	for request, want := range map[string]string{
		`{"type":"RUN_FINISHED","outcome":{"type":"success"}}`:                                           `asks nothing`,
		`{"type":"interrupt","interrupts":[]}`:                                                           `one or more`,
		`{"interrupts":[{"id":"a"},{"id":"a"}]}`:                                                         `interrupts[1]: the "id" "a"`,
		`{"interrupts":[{"reason":"r"}]}`:                                                                `needs an "id"`,
		`{"id":"a","reason":"r","expires_at":"2001-01-01"}`:                                              `"expires_at"`,
		`{"id":"a","reason":"r","expiresAt":"soon"}`:                                                     `"expiresAt" must be a time`,
		`{"id":"a","reason":"r","responseSchema":{"required":["p"],"properties":{"p":{"type":"null"}}}}`: `responseSchema: property "p"`,
	} {
		expectRefusal(t, request, want)
	}
}
