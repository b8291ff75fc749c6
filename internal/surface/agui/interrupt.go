package agui

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/askform/askform/internal/surface/fromschema"
	"github.com/askform/askform/internal/surface/lenientjson"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// interrupt is one thing that a run waits for.
type interrupt struct {
	id, reason, message string
	agent, toolCall     string
	metadata            schema.Object
	expires             time.Time // after this the run cannot be resumed
	lapses              time.Time // kaboo's deadline: after this it can, but not with an answer

	// One of these says what is asked.
	rules    *fromschema.Schema
	decision *decision

	questionIDs []string
}

var textKeys = []string{"id", "reason", "message", "toolCallId", "subagentRunId"}

func readInterrupt(entry any, schemas *fromschema.Reader) (*interrupt, error) {
	members, err := lenientjson.Members(entry, append([]string{"responseSchema", "expiresAt", "metadata"}, textKeys...))
	err = cmp.Or(err, lenientjson.CheckTexts(members, textKeys...))
	if err != nil {
		return nil, err
	}
	in := &interrupt{
		id:       lenientjson.Text(members, "id"),
		reason:   lenientjson.Text(members, "reason"),
		toolCall: lenientjson.Text(members, "toolCallId"),
		message:  strings.TrimSpace(lenientjson.Text(members, "message")),
		agent:    strings.TrimSpace(lenientjson.Text(members, "subagentRunId")),
	}
	if strings.TrimSpace(in.id) == "" {
		return nil, errors.New(`needs an "id"`)
	}
	var ok bool
	in.metadata, ok = lenientjson.Object(members.Get("metadata"))
	if !ok && members.Has("metadata") {
		return nil, errors.New(`"metadata" must be an object`)
	}
	in.expires, err = expiry(members)
	if err != nil {
		return nil, err
	}
	if in.reason == kabooApproval { // Its schema is the same for every call, and offers scopes that this one may not.
		in.decision = kabooDecision(in.metadata)
		in.lapses, err = expiry(in.metadata)
		return in, err
	}
	return in, in.readSchema(members.Get("responseSchema"), schemas)
}

// readSchema settles what is asked. Without a schema, that follows from the reason.
func (in *interrupt) readSchema(value any, schemas *fromschema.Reader) (err error) {
	if rules, ok := lenientjson.Object(value); value == nil || ok && len(rules) == 0 {
		switch {
		case in.reason == "confirmation":
			in.decision = yesOrNo(true, false)
			return nil
		case in.isApproval():
			in.decision = toolDecision()
			return nil
		}
		value = schema.Object{{Key: "type", Value: "string"}}
	}
	in.rules, err = schemas.Read(value)
	if err != nil {
		return fmt.Errorf("responseSchema: %w", err)
	}
	if in.isApproval() { // Such as editedArgs. It would turn a plain yes or no into a form.
		in.rules.LeaveOutFreeObjects()
	}
	in.message = cmp.Or(in.message, strings.TrimSpace(in.rules.Title))
	if len(in.rules.Properties) == 0 { // The payload has no way to say no.
		in.decision = yesOrNo(schema.Object{}, nil)
	}
	return nil
}

// expiry reads "expiresAt" as ISO 8601, in UTC unless it names a zone.
func expiry(object schema.Object) (time.Time, error) {
	if object.Get("expiresAt") == nil {
		return time.Time{}, nil
	}
	text := strings.Replace(strings.ToUpper(lenientjson.Text(object, "expiresAt")), " ", "T", 1)
	layouts := []string{
		time.RFC3339, "2006-01-02T15:04:05Z0700", "2006-01-02T15:04Z07:00",
		"2006-01-02T15:04:05", "2006-01-02T15:04", time.DateOnly,
	}
	for _, layout := range layouts {
		if at, err := time.Parse(layout, text); err == nil && !at.IsZero() {
			return at.UTC(), nil
		}
	}
	shown := lenientjson.Show(object.Get("expiresAt"))
	return time.Time{}, fmt.Errorf(`"expiresAt" must be a time such as 2027-03-15T09:30:00Z, not %s`, shown)
}

func isPast(deadline time.Time) bool {
	return !deadline.IsZero() && !time.Now().Before(deadline)
}

func (in *interrupt) isApproval() bool {
	saysSo := in.reason == "tool_call" || in.reason == "confirmation" || in.reason == kabooApproval
	return saysSo || in.toolCall != "" && in.reason != "input_required"
}

func (in *interrupt) properties() []*fromschema.Property {
	if in.rules == nil {
		return nil
	}
	return in.rules.Properties
}

// details returns what the person should read besides the message.
func (in *interrupt) details() []string {
	var details []string
	if in.rules != nil {
		details = append(details, in.rules.Description)
		if in.rules.NotAsked != nil {
			details = append(details, words.English.Say("import.not_asked", "names", strings.Join(in.rules.NotAsked, ", ")))
		}
	}
	switch {
	case in.reason == kabooApproval && in.metadata.Has("tool_name"):
		details = append(details, kabooDetails(in.metadata)...)
	case len(in.metadata) > 0: // It may be all that says what a call does.
		details = append(details, words.English.Say("import.details", "details", asCode(in.metadata)))
	case in.message == "" && in.isApproval():
		details = append(details, words.English.Say("import.unexplained"))
	}
	for _, deadline := range []time.Time{in.expires, in.lapses} {
		if !deadline.IsZero() {
			details = append(details, words.English.Say("import.deadline", "time", deadline.Format("2006-01-02 15:04")))
		}
	}
	return details
}

// asCode writes JSON between more backticks than it holds in a row, so that every one of its own shows.
func asCode(value any) string {
	text := schema.FormatJSON(value)
	longest := 0
	for run := range strings.FieldsFuncSeq(text, func(r rune) bool { return r != '`' }) {
		longest = max(longest, len(run))
	}
	fence := strings.Repeat("`", longest+1)
	return fence + text + fence
}

// define returns the interrupt's questions. idFor takes a property's name, or "".
func (in *interrupt) define(idFor func(name string) string, withDefaults bool) []schema.Object {
	if in.decision != nil {
		in.questionIDs = []string{idFor("")}
		return []schema.Object{append(schema.Object{{Key: "id", Value: in.questionIDs[0]}}, in.decision.question...)}
	}
	var questions []schema.Object
	for _, p := range in.rules.Properties {
		text, help := p.Wording()
		if !withDefaults {
			start := p.TakeDefault()
			if start != nil {
				help = lines([]string{help, words.English.Say("value.default", "value", asCode(start))})
			}
		}
		wording := cmp.Or(text, words.English.Say("import.answer"))
		questions = append(questions, p.Define(idFor(strings.TrimSpace(p.Name)), wording, help))
		in.questionIDs = append(in.questionIDs, p.ID)
	}
	return questions
}

// payload returns what the answers come to, or nil if that is a skip.
func (in *interrupt) payload(verdict validator.Result) any {
	if in.decision != nil {
		answer, _ := verdict.Responses.Get(in.questionIDs[0]).(string)
		return in.decision.payload(answer, verdict.Note)
	}
	payload := schema.Object{}
	for _, p := range in.rules.Properties {
		value, send := p.Value(verdict)
		switch {
		case !send:
		case in.rules.Lone:
			return value
		default:
			payload = append(payload, schema.Member{Key: p.Name, Value: value})
		}
	}
	if in.rules.Lone {
		return nil
	}
	return payload
}
