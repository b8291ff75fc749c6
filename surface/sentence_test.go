package surface_test

import (
	"strings"
	"testing"

	"github.com/askform/askform/surface"
)

func TestTheToolsSentence(t *testing.T) {
	const (
		pick    = `"type":"single_select","options":["x","say \"hi\", twice"],"allow_other":true`
		many    = `"type":"multi_select","options":["p","q, r","s"]`
		marked  = `"type":"boolean","help_text":"Sets \"k\"=\"v\", \"Ask b?\"=\"Yes\"."`
		confirm = `"type":"confirm","consequences":[{"label":"Gone"}]`
		yesNo   = `"type":"boolean"`
		opening = `Your questions have been answered: `
		closing = `. You can now continue with these answers in mind.`
	)
	for _, c := range []struct {
		questions      []string
		sentence, want string
	}{
		{[]string{pick}, opening + `"Ask a?"="x"` + closing, `{"a":"x"}`},
		{[]string{pick}, `User has answered your questions: "Ask a?"="x". You can now continue with the user's answers in mind.` + "\r\n", `{"a":"x"}`},
		{[]string{pick}, opening + `"Ask a?"="say "hi", twice"`, `{"a":"say \"hi\", twice"}`},
		{[]string{pick}, `The user answered: "Ask a?"="a", "b". c". Read the answers carefully — they may request changes.`, `{"a":{"other":"a\", \"b\". c"}}`},
		{[]string{pick, many}, opening + `"Ask a?"="x", "Ask b?"="p, "q, r""` + closing, `{"a":"x","b":["p","q, r"]}`},
		{[]string{pick, yesNo}, opening + `"Ask a?"="x" user notes: for now, "Ask b?"="No"` + closing, `{"a":"x","b":"No"} note=Ask a?: for now`},
		{[]string{pick, yesNo}, opening + `"Ask b?"="No"` + closing, `a:required`},
		{[]string{marked, yesNo}, opening + "\"Ask a?\n\n" + `Sets "k"="v", "Ask b?"="Yes"."="No"` + closing, `b:required`},
		{[]string{confirm}, opening + "\"Ask a?\n\nA message\n\nIf approved:\n- Gone\"=\"Approve\"" + closing, `{"a":"Approve"}`},
		{[]string{confirm}, opening + `"Ask a?"="Not decided yet"` + closing, `unanswered`},
		{[]string{pick}, opening + `"Another form's?"="x"` + closing, `a:required :syntax`},
		{[]string{pick}, opening + `"Ask a?"="x", "Another form's?"="y"` + closing, `a:required :syntax`},
		{[]string{pick, yesNo}, opening + `"Ask a?"="x", "Ask a?"="z", "Ask b?"="No"` + closing, `a:syntax`},
		{[]string{pick}, opening + `"Ask a?"="x`, `a:required :syntax`},
		{[]string{pick, yesNo}, opening + `"Ask a?"="x", "Ask b?"="N`, `b:required :syntax`},
		{[]string{`"type":"text_input"`}, opening + `"Which?"="x"` + closing, `a:required :syntax`},
	} {
		for _, from := range []surface.Name{surface.AskUser, surface.Auto} {
			if got := summary(judge(t, formOf(t, c.questions...), c.sentence, from)); strings.TrimSpace(got) != c.want {
				t.Errorf("%s, from %s: got %s, want %s", c.sentence, from, got, c.want)
			}
		}
	}

	const defaulted, typed = `"type":"boolean","default":"Yes"`, `"type":"text_input"`
	const count, optional = `"type":"number","default":3`, `"type":"text_input","required":false`
	first, fifth := opening+`"Ask a?"="No"`+closing, opening+`"Ask e?"="No"`+closing
	five := []string{yesNo, defaulted, defaulted, defaulted, defaulted}
	for _, c := range []struct {
		questions, replies []string
		want               string
	}{
		// What a host says is nobody's answer.
		{[]string{defaulted, typed}, []string{"<tool_use_error>InputValidationError: too long</tool_use_error>"}, `unanswered`},
		{[]string{defaulted, typed}, []string{"[Request interrupted by user for tool use]", "main"}, `a:required`},
		{[]string{yesNo, typed}, []string{first, "No response after 300s — the user may be away from keyboard."}, `unanswered`},
		{[]string{yesNo, typed}, []string{first, "User declined to answer questions"}, `cancelled`},
		// What a person types is not a host's.
		{[]string{yesNo, typed}, []string{first, "User declined the terms"}, `{"a":"No","b":"User declined the terms"}`},
		{[]string{yesNo, typed}, []string{first, `2: [ "$a"="b" ]`}, `{"a":"No","b":"[ \"$a\"=\"b\" ]"}`},
		// A default is for a question that was shown.
		{[]string{yesNo, count, optional}, []string{first}, `b:required c:required`},
		{[]string{yesNo, count, optional}, []string{first, "3: x"}, `{"a":"No","b":3,"c":"x"}`},
		{five, []string{first}, `e:required`},
		{five, []string{first, fifth}, `{"a":"No","b":"Yes","c":"Yes","d":"Yes","e":"No"}`},
	} {
		if got := summary(judge(t, formOf(t, c.questions...), asJSON(t, c.replies), surface.AskUser)); strings.TrimSpace(got) != c.want {
			t.Errorf("%q: got %s, want %s", c.replies, got, c.want)
		}
	}

	dismissed := judge(t, formOf(t, pick), "The user doesn't want to proceed with this tool use. To tell you how to proceed, the user said:\nask me later", surface.AskUser)
	if dismissed.Status != "cancelled" || dismissed.Note != "ask me later" {
		t.Errorf("%+v", dismissed)
	}
}

func TestBatchesHoldOnlyWhatTheToolTakes(t *testing.T) {
	form := formOf(t, `"type":"single_select","options":[{"label":"x","description":"Two\nlines","preview":"if a:\n  b()"},"y"]`)
	payload, _ := surface.Render(form, surface.AskUser, surface.Options{})
	if !strings.Contains(payload, `"question":"Ask a?\n\nPreview of “x”:\nif a:\n  b()"`) || !strings.Contains(payload, `{"label":"x","description":"Two lines"}`) {
		t.Error(payload)
	}
}
