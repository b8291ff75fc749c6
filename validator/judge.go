package validator

import (
	"github.com/askform/askform/schema"
)

// Judge gives the verdict on one reply, or on several merged in order, where a
// later answer replaces an earlier one. The last action decides the status, and
// only an accept contributes answers. Every note is kept.
func (f *Form) Judge(replies ...schema.Reply) Result {
	s := sheet{form: f, entries: make([]entry, len(f.questions))}
	status, note := Unanswered, ""
	for _, reply := range replies {
		if !f.owns(reply) {
			return invalid(StageAnswers, []fault{f.wrongForm(reply)})
		}
		note = addNote(note, reply.Note)
		switch {
		case reply.Action == schema.Decline:
			status = Declined
		case reply.Action == schema.Cancel:
			status = Cancelled
		case reply.Action == schema.Accept && reply.Answers != nil:
			status = Answered
			s.take(reply.Answers)
		}
	}
	result := Result{Status: status}
	if status == Answered {
		result = s.verdict()
	}
	result.Note = note
	return result
}

// owns reports whether the reply names this form, or names none.
func (f *Form) owns(reply schema.Reply) bool {
	if reply.FormID != "" {
		return reply.FormID == f.definition.ID
	}
	return reply.Title == "" || reply.Title == f.definition.Title || fold(reply.Title) == fold(f.definition.Title)
}

func (f *Form) wrongForm(reply schema.Reply) fault {
	key, got, want := "form_id", reply.FormID, f.definition.ID
	if got == "" {
		key, got, want = "title", reply.Title, f.definition.Title
	}
	return fault{code: CodeWrongForm, rule: "the reply is to another form: its " + key + " is " + show(got) + ", and this form's is " + show(want)}
}

func addNote(notes, note string) string {
	note = unixLines(note)
	switch {
	case isEmpty(note) || note == notes:
		return notes
	case notes == "":
		return note
	}
	return notes + "\n\n" + note
}

// sheet gathers the raw answers of one or more replies, question by question.
type sheet struct {
	form    *Form
	entries []entry
	strays  []fault // keys that belong to no question
}

type entry struct {
	answer any // nil when absent
	faults []fault
}

// take lays one reply's answers over what the sheet holds.
func (s *sheet) take(answers schema.Object) {
	type keys struct {
		whole int // how often the question's own id was given
		value any
		flat  schema.Object
	}
	given := make([]keys, len(s.entries))
	for _, m := range answers {
		at, rivals := s.form.ids.find(m.Key)
		owner, rest := -1, ""
		if at < 0 || s.form.questions[at].ID != m.Key { // A flat key beats a forgiven id.
			owner, rest = s.form.flatOwner(m.Key)
		}
		switch {
		case owner >= 0:
			given[owner].flat = append(given[owner].flat, schema.Member{Key: rest, Value: m.Value})
		case at >= 0:
			given[at].whole++
			given[at].value = m.Value
		case rivals != nil:
			s.strays = append(s.strays, fault{code: CodeAmbiguous, field: m.Key, got: m.Key, known: rivals})
		default:
			s.strays = append(s.strays, fault{code: CodeUnknownKey, field: m.Key, got: m.Key, known: s.form.ids.values})
		}
		if len(s.strays) > maxProblems {
			break
		}
	}
	for i, g := range given {
		q, e := s.form.questions[i], &s.entries[i]
		switch {
		case g.whole > 1:
			*e = entry{faults: []fault{{code: CodeRepeatedKey}}}
		case g.whole > 0 && g.flat != nil:
			*e = entry{faults: []fault{{code: CodeConflict, rule: "is given both whole and as dotted keys"}}}
		case g.flat != nil && q.Shape == schema.ShapeOrder:
			e.answer, e.faults = foldOrder(g.flat)
		case g.flat != nil:
			e.answer, e.faults = q.foldRulings(g.flat, e.answer)
		case g.value != nil:
			*e = entry{answer: g.value}
		}
	}
}

// outcome is what became of one question.
type outcome struct {
	response  any // canonical; nil when there is none
	defaulted bool
	cleared   bool // a default was taken away
	undecided bool // it, or a question that it depends on, has a problem
	faults    []fault
}

func (q *question) settle(e entry) outcome {
	if e.faults == nil {
		e.faults = inspect(e.answer, maxAnswerEntries)
	}
	if e.faults == nil {
		e.answer, e.faults = q.unwrap(e.answer) // "[]" is as empty as [].
	}
	switch {
	case e.faults != nil:
		return outcome{faults: e.faults}
	case e.answer == nil && q.Default != nil:
		return outcome{response: copyOf(q.Default), defaulted: true}
	case isEmpty(e.answer) && q.Required:
		return outcome{faults: []fault{{code: CodeRequired}}}
	case isEmpty(e.answer):
		return outcome{cleared: q.Default != nil}
	}
	response, faults := q.judge(e.answer)
	if faults != nil {
		return outcome{faults: faults}
	}
	return outcome{response: response}
}

// copyOf keeps a caller who changes a result from changing the form.
func copyOf(value any) any {
	switch value := value.(type) {
	case []any:
		list := make([]any, len(value))
		for i, entry := range value {
			list[i] = copyOf(entry)
		}
		return list
	case schema.Object:
		object := make(schema.Object, len(value))
		for i, m := range value {
			object[i] = schema.Member{Key: m.Key, Value: copyOf(m.Value)}
		}
		return object
	}
	return value
}

func (s *sheet) verdict() Result {
	var faults []fault
	var hidden []string
	outcomes := make([]outcome, len(s.entries))
	for i, q := range s.form.questions {
		o := &outcomes[i]
		switch source := outcomes[q.source]; {
		case q.ShowIf == nil || !source.undecided && meets(source.response, q.ShowIf.In):
			*o = q.settle(s.entries[i])
			o.undecided = o.faults != nil
		case source.undecided:
			// It may yet be shown: keep a good answer, but demand nothing.
			*o = q.settle(s.entries[i])
			o.undecided, o.faults = true, nil
			hidden = append(hidden, q.ID)
		default:
			hidden = append(hidden, q.ID)
		}
		for _, f := range o.faults {
			f.field, f.q = q.ID, q
			faults = append(faults, f)
		}
	}

	var result Result
	if faults = append(faults, s.strays...); len(faults) > 0 {
		result = invalid(StageAnswers, faults)
		result.Accepted = s.accepted(outcomes)
	} else {
		result = s.answered(outcomes)
	}
	result.Hidden = hidden
	return result
}

func (s *sheet) answered(outcomes []outcome) Result {
	result := Result{Success: true, Status: Answered, Responses: make(schema.Object, 0, len(outcomes)), Defaulted: []string{}}
	for i, o := range outcomes {
		id := s.form.questions[i].ID
		if o.response != nil {
			result.Responses = append(result.Responses, schema.Member{Key: id, Value: o.response})
		}
		if o.defaulted {
			result.Defaulted = append(result.Defaulted, id)
		}
	}
	return result
}

// accepted records a cleared default too, or a merged reply would put it back.
func (s *sheet) accepted(outcomes []outcome) schema.Object {
	accepted := schema.Object{}
	for i, o := range outcomes {
		q := s.form.questions[i]
		if o.cleared {
			o.response = q.Cleared()
		}
		if o.response != nil && !o.defaulted {
			accepted = append(accepted, schema.Member{Key: q.ID, Value: o.response})
		}
	}
	return accepted
}
