package schema

import "strings"

// Sentinel is the key that marks a JSON object as a postback.
const Sentinel = "__elicitation_response__"

// Action is what the person did with a form.
type Action string

// The actions. The zero value is none of them: nobody has acted.
const (
	Accept  Action = "accept"
	Decline Action = "decline"
	Cancel  Action = "cancel"
)

// Reply is what came back from a person, not yet judged.
type Reply struct {
	Action Action
	// Answers is keyed by question id, or by the flat keys of a ranking or of
	// rulings. Nil is an accept with nothing in it, which is no answer; an
	// empty Object leaves every question to its default.
	Answers Object
	// Unasked names questions that the person has not come to, or was cut off
	// from. Until a reply names one, it is neither defaulted nor passed over.
	Unasked []string
	Note    string
	// FormID and Title, when set, say which form this answers.
	FormID string
	Title  string
	// Digest is of the words that a page drew, and is opaque. With one, the reply fits no form that reads otherwise.
	Digest string
	// Checked has the postback say that the validator has passed these answers, for a
	// reader that has none. The validator never takes its word for it.
	Checked bool
}

// Unread stands in a reply for words that a surface could not turn into an
// answer; the validator reports it as a problem. It may replace any value of
// [Reply].Answers. Under the key "" it is words that answer no question.
type Unread struct {
	Text     string   // as the person wrote it
	Readings []string // the rival meanings, if there are several
	Reason   string   // otherwise, completes a sentence whose subject is Text
}

// Paths stands in a reply for typed words that name files, one on each line. Only a
// form from validator's WithPaths reads them, and no JSON gives this type.
type Paths string

// Envelope returns the reply as the JSON object of a postback.
func (r Reply) Envelope() Object {
	envelope := Object{{Sentinel, true}}
	texts := []Member{{"title", r.Title}, {"form_id", r.FormID}, {"digest", r.Digest}, {"action", string(r.Action)}}
	for _, m := range texts {
		if m.Value != "" {
			envelope = append(envelope, m)
		}
	}
	if r.Answers != nil {
		envelope.Set("answers", r.Answers)
	}
	if r.Note != "" {
		envelope.Set("note", r.Note)
	}
	if r.Checked {
		envelope.Set("checked_by", "validator")
	}
	return envelope
}

// Postback returns the chat message that carries the reply: one line for the
// person, then the envelope in a fence. The line is fixed, because hosts act on
// what a message starts with, and backticks are escaped so that no answer can
// close the fence.
func (r Reply) Postback() string {
	line := "Form answered."
	switch r.Action {
	case Decline:
		line = "Form declined."
	case Cancel:
		line = "Form cancelled."
	}
	return line + "\n```json\n" + strings.ReplaceAll(FormatJSON(r.Envelope()), "`", `\u0060`) + "\n```"
}

// FindPostback returns the last envelope in a chat message for which wanted is
// true, or failing that the last of any, or nil. If a later envelope is damaged
// the result is a [*SyntaxError], since that one may have changed the answer.
func FindPostback(message string, wanted func(envelope Object) bool) (Object, error) {
	var last, lastWanted Object
	var damage *parser
	for at := 0; at < len(message); {
		skip := strings.IndexByte(message[at:], '{')
		if skip < 0 {
			break
		}
		p := parser{text: message, at: at + skip}
		object, _ := p.value(0).(Object)
		at = p.at
		switch {
		case p.reason == "" && object.Has(Sentinel):
			last = object
			if wanted(object) {
				lastWanted, damage = object, nil
			}
		case p.reason != "" && damagedEnvelope(object, message[at:]):
			damage = new(p)
		}
	}
	switch {
	case damage != nil:
		return nil, damage.err()
	case lastWanted != nil:
		return lastWanted, nil
	}
	return last, nil
}

// damagedEnvelope reports whether JSON that broke off, after the members read
// and before rest, was meant as an envelope.
func damagedEnvelope(read Object, rest string) bool {
	if next := strings.IndexByte(rest, '{'); next >= 0 {
		rest = rest[:next]
	}
	cutInSentinel := len(read) == 0 && rest == ""
	return read.Has(Sentinel) || strings.Contains(rest, Sentinel) || cutInSentinel
}
