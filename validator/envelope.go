package validator

import (
	"slices"
	"strings"

	"github.com/askform/askform/internal/match"
	"github.com/askform/askform/schema"
)

// Validate judges a reply in JSON, as [Form.Read] takes it. For typed text and
// the replies of hosts, see package surface.
func (f *Form) Validate(reply []byte) Result {
	replies, bad := f.read(reply)
	if bad != nil {
		return bad.Result
	}
	return f.Judge(replies...)
}

// Read takes JSON: bare answers, a postback's envelope, a list of those, or a
// chat message with a postback anywhere in it. Blank input is an empty reply.
// The error, if any, is an [*Error].
func (f *Form) Read(reply []byte) ([]schema.Reply, error) {
	replies, bad := f.read(reply)
	if bad != nil {
		return nil, bad
	}
	return replies, nil
}

func (f *Form) read(reply []byte) ([]schema.Reply, *Error) {
	text, err := schema.DecodeText(reply)
	if err != nil {
		return nil, &Error{invalid(StageAnswers, unreadable(err))}
	}
	if strings.TrimSpace(text) == "" {
		return []schema.Reply{{}}, nil
	}
	value, faults := f.readJSON(text)
	values, isList := value.([]any)
	if !isList {
		values = []any{value}
	}
	if len(values) > schema.MaxOptions {
		faults = []fault{entryLimit}
	}
	if faults != nil {
		return nil, &Error{invalid(StageAnswers, faults)}
	}
	replies := make([]schema.Reply, max(len(values), 1))
	for i, value := range values {
		replies[i], faults = f.readReply(value)
		if faults != nil {
			result := invalid(StageAnswers, faults)
			result.Note = (*notes)(nil).with(replies[i].Note).String()
			return nil, &Error{result}
		}
	}
	return replies, nil
}

// readJSON returns the whole text if it is JSON, or else the postback in it.
func (f *Form) readJSON(text string) (any, []fault) {
	value, err := schema.ParseJSON(text)
	if err == nil {
		return value, nil
	}
	if !strings.Contains(text, schema.Sentinel) {
		faults := unreadable(err)
		if start := strings.TrimSpace(text); !opensAsJSON(start) {
			faults[0].got, faults[0].rule = start, "is neither JSON nor a message with a postback in it"
			faults[0] = f.withhold(faults[0])
		}
		return nil, faults
	}
	envelope, damage := schema.FindPostback(text, func(envelope schema.Object) bool {
		reply, _ := readEnvelope(envelope)
		return f.owns(reply)
	})
	switch {
	case damage != nil:
		faults := unreadable(damage)
		faults[0].rule = "the postback is cut short or damaged: " + faults[0].rule
		return nil, faults
	case envelope == nil:
		return nil, unreadable(err)
	}
	return envelope, nil
}

func opensAsJSON(text string) bool {
	return slices.ContainsFunc([]string{"{", "[", "`", "//", "/*"}, func(opening string) bool {
		return strings.HasPrefix(text, opening)
	})
}

func (f *Form) readReply(value any) (schema.Reply, []fault) {
	if text, ok := value.(string); ok && !isEmpty(text) {
		var faults []fault
		value, faults = f.readJSON(text)
		if faults != nil {
			return schema.Reply{}, faults
		}
	}
	object, ok := value.(schema.Object)
	switch {
	case !ok && isEmpty(value):
		return schema.Reply{}, nil
	case !ok:
		const rule = "is not a reply: expected an object of answers, keyed by question id"
		return schema.Reply{}, []fault{f.withhold(fault{code: CodeWrongType, got: value, rule: rule})}
	case f.isEnvelope(object):
		return readEnvelope(object)
	}
	return schema.Reply{Action: schema.Accept, Answers: object}, nil
}

var envelopeKeys = []string{"answers", "action", "title", "form_id", "note", "digest", "checked_by"}

// isEnvelope also knows an envelope that lost its sentinel, provided that no
// key of it could be an answer.
func (f *Form) isEnvelope(object schema.Object) bool {
	if object.Has(schema.Sentinel) {
		return true
	}
	return (object.Has("answers") || object.Has("action")) && !slices.ContainsFunc(object, func(m schema.Member) bool {
		at, _ := f.ids.Find(m.Key)
		return at >= 0 || !slices.Contains(envelopeKeys, m.Key)
	})
}

// readEnvelope ignores keys that it does not know, but not a known one in
// other letter case: passing over "Action": "decline" would make it an accept.
func readEnvelope(given schema.Object) (schema.Reply, []fault) {
	envelope := slices.Clone(given)
	for i, m := range envelope {
		envelope[i].Key = strings.ToLower(strings.TrimSpace(m.Key))
	}
	faults := repeatedKeys(envelope)
	text := func(key string) string {
		value := spellText(envelope.Get(key))
		s, ok := value.(string)
		if !ok && value != nil {
			faults = append(faults, fault{code: CodeWrongType, path: []string{key}, got: value, want: "string"})
		}
		return s
	}
	reply := schema.Reply{
		Action: schema.Accept, FormID: text("form_id"), Title: text("title"), Note: text("note"), Digest: text("digest"),
	}

	if mark := envelope.Get(schema.Sentinel); envelope.Has(schema.Sentinel) && mark != true && mark != "true" {
		faults = append(faults, fault{code: CodeConflict, path: []string{schema.Sentinel}, rule: "must be true"})
	}
	if action := text("action"); envelope.Get("action") != nil && faults == nil {
		actions := []string{string(schema.Accept), string(schema.Decline), string(schema.Cancel)}
		reply.Action = schema.Action(match.Fold(action))
		if !slices.Contains(actions, string(reply.Action)) {
			faults = append(faults, fault{code: CodeNotAnOption, path: []string{"action"}, got: action, known: actions})
		}
	}
	answers := envelope.Get("answers")
	if text, ok := answers.(string); ok {
		if inner, err := schema.ParseJSON(text); err == nil {
			answers = inner
		}
	}
	var ok bool
	reply.Answers, ok = answers.(schema.Object)
	if !ok && answers != nil && reply.Action == schema.Accept {
		faults = append(faults, fault{code: CodeWrongType, path: []string{"answers"}, got: answers, want: "object"})
	}
	return reply, faults
}
