package surface

import (
	"slices"

	"github.com/askform/askform/internal/surface/text"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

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
	after, err := read(form, earlier, from, text.Numbered)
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
	fromHost := from == AskUser || from == Elicit || from == Dialog
	unknown := !fromHost && len(result.Accepted) == 0 && len(result.Rejected) == 0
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
	if result.Get("status") == string(validator.Answered) {
		reply.Action, reply.Answers = schema.Accept, withRestCleared(form.Whole(), reply.Answers)
	}
	rejected, _ := result.Get("rejected").(schema.Object)
	for _, m := range rejected {
		if text, _ := m.Value.(string); text != "" {
			m.Value = stillRejected(form, m.Key, text)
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

// withRestCleared says that what an answered form has no response to was left empty, so that no default comes back.
func withRestCleared(form *schema.Form, responses schema.Object) schema.Object {
	all := append(schema.Object{}, responses...)
	for _, q := range form.Questions {
		if q.TakesAnswer() && !responses.Has(q.ID) {
			all = append(all, schema.Member{Key: q.ID, Value: q.Cleared()})
		}
	}
	return all
}

// stillRejected returns an answer that fails as the text did. That is the text itself where the
// validator refuses it, so that the person is told the real reason.
func stillRejected(form *validator.Form, id, text string) any {
	alone := form.Judge(schema.Reply{Action: schema.Accept, Answers: schema.Object{{Key: id, Value: text}}})
	isOutOfBounds := func(p validator.Problem) bool { return p.Field == id && slices.Contains(boundCodes, p.Code) }
	if slices.ContainsFunc(alone.Errors, isOutOfBounds) {
		return text
	}
	return schema.Unread{Text: text, Reason: "was not accepted, and has not been replaced"}
}

// boundCodes are the problems of a text that was read, and then broke a rule of its question.
var boundCodes = []validator.Code{
	validator.CodeBelowMinimum, validator.CodeAboveMaximum, validator.CodeTooShort, validator.CodeTooLong,
	validator.CodePattern, validator.CodeFormat, validator.CodeOffStep,
}
