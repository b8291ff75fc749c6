package validator

import (
	"slices"

	"github.com/askform/askform/schema"
)

// Judge gives the verdict on one reply, or on several merged in order, where a
// later answer replaces an earlier one. The last action decides the status, and
// only an accept contributes answers. Every note is kept.
//
// If the last reply is empty, the form is answered only if the replies before
// it were enough without any default.
func (f *Form) Judge(replies ...schema.Reply) Result {
	s := f.sheet(replies)
	if s.foreign != nil {
		return invalid(StageAnswers, s.foreign)
	}
	result := Result{Status: s.status}
	if s.accepts > 0 {
		outcomes := s.outcomes()
		if s.status == Answered {
			result = s.verdict(outcomes)
			if s.silent && (len(result.Responses) == 0 || len(result.Defaulted) > 0) {
				result = Result{Status: Unanswered}
			}
		}
		if !result.Success {
			result.Accepted, result.Rejected = s.accepted(outcomes), s.rejected(outcomes)
		}
	} else if slices.ContainsFunc(s.entries, func(e entry) bool { return e.held }) {
		result.Rejected = s.rejected(s.outcomes())
	}
	if s.abandoned() {
		return Result{Status: Cancelled}
	}
	result.Note = s.notes.String()
	result.Summary = summarise(f.whole, result)
	return result
}

// outcome is what became of one question.
type outcome struct {
	response  any // canonical; nil when there is none
	defaulted bool
	cleared   bool // it was left empty, against a default or a proposal
	rejected  bool // it has a problem, whether or not that is reported
	undecided bool // it, or a question that it depends on, has a problem
	hidden    bool
	faults    []fault
}

func (q *question) settle(e entry) outcome {
	if e.settled != nil {
		o := e.settled()
		o.response = copyOf(o.response)
		return o
	}
	if refused, ok := e.answer.(refusal); ok && e.faults == nil {
		return outcome{faults: []fault{fault(refused)}}
	}
	if e.faults == nil {
		e.faults = inspect(e.answer, maxAnswerEntries)
	}
	if e.faults == nil {
		e.answer, e.faults = q.unwrap(e.answer) // "[]" is as empty as [].
	}
	switch {
	case e.faults != nil:
		return outcome{faults: q.thin(e.faults)}
	case e.held && (q.Default != nil || !q.Required) && q.TakesAnswer():
		return outcome{faults: []fault{{code: CodeRequired, rule: "has yet to be asked"}}}
	case e.answer == nil && q.Default != nil:
		return outcome{response: copyOf(q.Default), defaulted: true}
	case q.isEmpty(e.answer) && q.Required:
		return outcome{faults: []fault{{code: CodeRequired, rule: q.shape.missing}}}
	case q.isEmpty(e.answer):
		proposes := q.Default != nil || q.Suggested != nil || slices.ContainsFunc(q.Options, isRecommended)
		return outcome{cleared: e.seen && proposes}
	}
	response, faults := q.judge(e.answer)
	if faults != nil {
		return outcome{faults: q.thin(faults)}
	}
	return outcome{response: response}
}

// settle adds to a question's own outcome what depends on the note.
func (s *sheet) settle(i int) outcome {
	q := s.form.questions[i]
	o := q.settle(s.entries[i])
	if o.response != nil && s.notes == nil && q.shape.needsNote != nil {
		if faults := q.shape.needsNote(q, o.response); faults != nil {
			return outcome{faults: faults}
		}
	}
	return o
}

func isRecommended(o schema.Option) bool { return o.Recommended }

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

func (s *sheet) outcomes() []outcome {
	outcomes := make([]outcome, len(s.entries))
	for i, q := range s.form.questions {
		o := &outcomes[i]
		switch source := outcomes[q.source]; {
		case s.abandoned():
			o.hidden = true
		case q.ShowIf == nil || !source.undecided && q.isShownBy(source.response):
			*o = s.settle(i)
			o.rejected = o.faults != nil
			o.undecided = o.rejected
		case source.undecided:
			// It may yet be shown: keep a good answer, but demand nothing.
			*o = s.settle(i)
			o.rejected, o.undecided, o.hidden, o.faults = o.faults != nil, true, true, nil
		default:
			o.hidden = true
		}
	}
	return outcomes
}

func (s *sheet) verdict(outcomes []outcome) Result {
	var faults []fault
	var hidden []string
	for i, q := range s.form.questions {
		if outcomes[i].hidden {
			hidden = append(hidden, q.ID)
		}
		for _, f := range outcomes[i].faults {
			f.field, f.q = q.ID, q
			faults = append(faults, f)
		}
	}

	var result Result
	faults = append(faults, s.strays...)
	if len(faults) > 0 {
		result = invalid(StageAnswers, faults)
	} else {
		result = s.answered(outcomes)
	}
	result.Hidden = hidden
	return result
}

func (s *sheet) answered(outcomes []outcome) Result {
	result := Result{Success: true, Status: Answered, Defaulted: []string{}}
	result.Responses = make(schema.Object, 0, len(outcomes))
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
