// Package agui asks the interrupts of an AG-UI run in one form, and writes the
// entries that resume it.
package agui

import (
	"cmp"
	"crypto/sha1"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/askform/askform/internal/surface/fromschema"
	"github.com/askform/askform/internal/surface/lenientjson"
	"github.com/askform/askform/internal/surface/plain"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// Request is a run's interrupts, as a form.
type Request struct {
	interrupts []*interrupt
	form       schema.Object
}

// Is reports whether an object is a RUN_FINISHED event, its outcome, or one interrupt.
func Is(object schema.Object) bool {
	return object.Get("type") == "RUN_FINISHED" || object.Has("interrupts") || object.Has("id") && object.Has("reason")
}

// Import takes an object for which [Is] holds.
func Import(object schema.Object) (*Request, error) {
	entries, err := interruptsOf(object)
	if err != nil {
		return nil, err
	}
	r, schemas, questions := &Request{}, new(fromschema.Reader), 0
	for at, entry := range entries {
		in, err := readInterrupt(entry, schemas)
		if err == nil && slices.ContainsFunc(r.interrupts, func(other *interrupt) bool { return other.id == in.id }) {
			err = fmt.Errorf(`the "id" %s is that of an earlier interrupt`, lenientjson.Show(in.id))
		}
		if err != nil {
			return nil, fmt.Errorf("interrupts[%d]: %w", at, err)
		}
		questions += max(1, len(in.properties()))
		if questions > schema.MaxQuestions {
			return nil, fmt.Errorf("the interrupts make more than %d questions", schema.MaxQuestions)
		}
		r.interrupts = append(r.interrupts, in)
	}
	if len(r.interrupts) == 1 {
		r.form = loneForm(r.interrupts[0])
	} else {
		r.form = sharedForm(r.interrupts)
	}
	r.form.Set("form_id", r.formID())
	return r, nil
}

func interruptsOf(object schema.Object) ([]any, error) {
	switch {
	case object.Get("type") == "RUN_FINISHED":
		object, _ = lenientjson.Object(object.Get("outcome"))
		if object.Get("type") != "interrupt" {
			return nil, errors.New(`the run's "outcome" is not of the type "interrupt", so it asks nothing`)
		}
	case !object.Has("interrupts"):
		return []any{object}, nil
	}
	entries, _ := lenientjson.List(object.Get("interrupts"))
	if len(entries) == 0 {
		return nil, errors.New(`"interrupts" must be a list of one or more interrupts`)
	}
	return entries, nil
}

// formID depends on the interrupts' ids, so that an approval of one call is not
// taken for that of a later call in the same words.
func (r *Request) formID() string {
	parts := []any{r.form}
	for _, in := range r.interrupts {
		parts = append(parts, in.id)
	}
	sum := sha1.Sum([]byte(schema.FormatJSON(parts)))
	return hex.EncodeToString(sum[:6])
}

// loneForm asks one interrupt. To skip it is to decline the form.
func loneForm(in *interrupt) schema.Object {
	first, more, _ := strings.Cut(in.message, "\n")
	form := schema.Object{{Key: "title", Value: cmp.Or(strings.TrimSpace(first), words.English.Say("import.question"))}}
	if about := lines(append([]string{strings.TrimSpace(more)}, in.details()...)); about != "" {
		form.Set("description", about)
	}
	if in.agent != "" {
		form.Set("agent", in.agent)
	}
	ids := plain.Distinct{schema.Sentinel: 1}
	var fields []any
	for _, def := range in.define(func(name string) string { return ids.Of(cmp.Or(name, "answer")) }, !in.isApproval()) {
		fields = append(fields, def)
	}
	form.Set("fields", fields)
	return form
}

// sharedForm asks several. Each may be skipped, so no question is required, and
// none has a default that would answer for a person who passed it by.
func sharedForm(interrupts []*interrupt) schema.Object {
	const longestID, longestHeading = 40, 100 // Each of an interrupt's questions repeats them.
	ids, headings := plain.Distinct{schema.Sentinel: 1}, plain.Distinct{}
	var fields []any
	for at, in := range interrupts {
		place := strconv.Itoa(at + 1)
		prefix := in.id
		if len(prefix) > longestID {
			prefix = "request_" + place
		}
		whole := cmp.Or(in.message, words.English.Say("import.request", "number", place))
		if in.agent != "" {
			whole = words.English.Say("import.labelled", "label", in.agent, "text", whole)
		}
		heading, details := opening(whole, longestHeading), in.details()
		if heading != whole {
			details = slices.Insert(details, 0, whole)
		}
		heading = headings.Of(heading)

		idFor := func(name string) string { return ids.Of(strings.Join(plain.Present(prefix, name), ".")) }
		questions := in.define(idFor, false)
		for _, def := range questions {
			def.Set("text", words.English.Say("import.within", "request", heading, "question", lenientjson.Text(def, "text")))
			help := append(slices.Clone(details), lenientjson.Text(def, "help_text"))
			if len(questions) > 1 && def.Get("required") == true {
				help = append(help, words.English.Say("import.needed"))
			}
			if text := lines(help); text != "" {
				def.Set("help_text", text)
			}
			def.Set("required", false)
			fields, details = append(fields, def), nil
		}
	}
	return schema.Object{
		{Key: "title", Value: words.English.Say("import.requests", "count", strconv.Itoa(len(interrupts)))},
		{Key: "description", Value: words.English.Say("import.skip")},
		{Key: "fields", Value: fields},
	}
}

// opening returns the first line of a text, cut to some characters.
func opening(text string, most int) string {
	first, _, _ := strings.Cut(text, "\n")
	if cut := fmt.Sprintf("%.*s", most, first); cut != first {
		return cut + "…"
	}
	return strings.TrimSpace(first)
}

func lines(texts []string) string {
	return strings.Join(plain.Present(texts...), "\n")
}

// Form returns the definition.
func (r *Request) Form() schema.Object {
	return r.form
}

// Properties returns those that the form asks for.
func (r *Request) Properties() []*fromschema.Property {
	var all []*fromschema.Property
	for _, in := range r.interrupts {
		all = append(all, in.properties()...)
	}
	return all
}

// CheckExpiry reports an interrupt that is past its expiresAt. A resume must cover
// every interrupt, and may not cover that one, so the run cannot be resumed at all.
func (r *Request) CheckExpiry() error {
	for _, in := range r.interrupts {
		if isPast(in.expires) {
			const expired = `the interrupt %s expired at %s ("expiresAt"), so the run cannot be resumed`
			return fmt.Errorf(expired, lenientjson.Show(in.id), in.expires.Format(time.RFC3339))
		}
	}
	return nil
}

// Reply returns {"resume": […]}, with an entry for every interrupt. If a schema
// refuses an interrupt's answers, the error is a [*validator.Error] that keeps them.
func (r *Request) Reply(verdict validator.Result) (schema.Object, error) {
	entries := make([]any, len(r.interrupts))
	var answered []*fromschema.Property
	for at, in := range r.interrupts {
		entry := schema.Object{{Key: "interruptId", Value: in.id}, {Key: "status", Value: "cancelled"}}
		var metadata schema.Object
		if verdict.Note != "" {
			metadata = plain.NoteMeta(verdict.Note)
		}
		passedOver := len(r.interrupts) > 1 && !slices.ContainsFunc(in.questionIDs, verdict.Responses.Has)
		switch {
		case verdict.Status != validator.Answered, passedOver:
		case isPast(in.lapses):
			metadata.Set("askform/expired", true)
		default:
			answered = append(answered, in.properties()...)
			if payload := in.payload(verdict); payload != nil {
				entry.Set("status", "resolved")
				entry.Set("payload", payload)
			}
		}
		if metadata != nil {
			entry.Set("metadata", metadata)
		}
		entries[at] = entry
	}
	if err := fromschema.Check(answered, verdict); err != nil {
		return nil, err
	}
	return schema.Object{{Key: "resume", Value: entries}}, nil
}
