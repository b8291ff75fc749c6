package surface

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// Validate decodes a reply from a surface, and judges it. The reply may be a
// JSON list of replies to merge in order, each of which is the surface's own,
// answers in JSON such as a result's "accepted", or a string of typed text. It
// fails only if from is not a [Name].
func Validate(form *validator.Form, reply []byte, from Name) (validator.Result, error) {
	after, err := read(form, reply, from)
	if bad, ok := errors.AsType[*validator.Error](err); ok {
		// What was given before the unreadable part is not lost with it.
		if before := after.Judge(schema.Reply{Action: schema.Cancel}); before.Accepted != nil {
			bad.Result.Accepted, bad.Result.Rejected = before.Accepted, before.Rejected
			bad.Result.Note = strings.TrimSpace(before.Note + "\n\n" + bad.Result.Note)
		}
		return bad.Result, nil
	} else if err != nil {
		return validator.Result{}, err
	}
	return after.Judge(), nil
}

// After returns the form as it stands after earlier replies, ready for [Render]
// to ask the rest and for [Validate] to merge the next reply. It takes what
// Validate does, and also the JSON of a result. If they cannot be read, or belong
// to another form, the error is a [*validator.Error].
func After(form *validator.Form, earlier []byte, from Name) (*validator.Form, error) {
	if replies := fromResult(form, earlier); replies != nil {
		return form.After(replies...), nil
	}
	if from == Text { // Accepted answers are not something typed, whatever comes next.
		from = Auto
	}
	after, err := read(form, earlier, from)
	if err != nil {
		return nil, err
	}
	if result := after.Judge(); isForeign(result, from) {
		return nil, &validator.Error{Result: result}
	}
	return after, nil
}

// isForeign reports whether replies name another form, or are JSON with no key of
// this one, as a host's own reply is when read as answers.
func isForeign(result validator.Result, from Name) bool {
	unknown := from != AskUser && from != Elicit && len(result.Accepted) == 0 && len(result.Rejected) == 0
	return slices.ContainsFunc(result.Errors, func(p validator.Problem) bool {
		return p.Code == validator.CodeWrongForm || unknown && p.Code == validator.CodeUnknownKey
	})
}

// fromResult returns replies that lead to the same result, or nil if data is none.
// What was rejected stays so, and a default is never taken for an answer.
func fromResult(form *validator.Form, data []byte) []schema.Reply {
	text, _ := schema.DecodeText(data)
	value, _ := schema.ParseJSON(text)
	result, _ := value.(schema.Object)
	_, isVerdict := result.Get("success").(bool)
	if !isVerdict || !result.Has("status") || areAnswers(form.Whole(), result) {
		return nil
	}
	reply := schema.Reply{}
	reply.Note, _ = result.Get("note").(string)
	accepted, _ := result.Get("accepted").(schema.Object)
	responses, _ := result.Get("responses").(schema.Object)
	defaulted, _ := result.Get("defaulted").([]any)
	for _, m := range slices.Concat(accepted, responses) {
		if slices.ContainsFunc(defaulted, func(id any) bool { return id == m.Key }) {
			m.Value = nil
		}
		reply.Action, reply.Answers = schema.Accept, append(reply.Answers, m)
	}
	rejected, _ := result.Get("rejected").(schema.Object)
	for _, m := range rejected {
		if text, _ := m.Value.(string); text != "" {
			m.Value = schema.Unread{Text: text, Reason: "was not accepted, and has not been replaced"}
			reply.Action, reply.Answers = schema.Accept, append(reply.Answers, m)
		} else {
			reply.Unasked = append(reply.Unasked, m.Key)
		}
	}
	switch result.Get("status") {
	case string(validator.Declined):
		return []schema.Reply{reply, {Action: schema.Decline}}
	case string(validator.Cancelled):
		return []schema.Reply{reply, {Action: schema.Cancel}}
	}
	return []schema.Reply{reply}
}

// read returns the form after as many of the replies as could be read.
func read(form *validator.Form, reply []byte, from Name) (*validator.Form, error) {
	switch from {
	case "":
		from = Auto
	case ACP:
		from = Elicit
	case Auto, JSON, Text, AskUser, Elicit:
	default:
		return nil, fmt.Errorf("cannot read a reply from %q: use auto, json, text, askuser or elicit", from)
	}
	d := decoder{form: form, from: from}
	text, err := schema.DecodeText(reply)
	if err != nil || from == JSON {
		err = d.json(reply)
	} else {
		err = d.text(text, true)
	}
	return d.form, err
}
