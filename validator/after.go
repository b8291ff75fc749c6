package validator

import (
	"slices"
	"sync"

	"github.com/askform/askform/schema"
)

// After returns the form as it stands after some replies. Its [Form.Definition]
// holds only what is still open, under the same ID, so that any surface can ask
// the rest; and it judges a reply as merged with those before.
//
// A question is open if it shows, or may yet, and has a bad answer or none. An
// explicit null or empty answer passes over one that can do without.
func (f *Form) After(replies ...schema.Reply) *Form {
	s := f.sheet(replies)
	for i, e := range s.entries {
		if e.settled == nil {
			s.entries[i].settled = sync.OnceValue(func() outcome { return f.questions[i].settle(e) })
		}
	}
	rest := *f
	rest.earlier, rest.open = &s, sync.OnceValue(s.open)
	return &rest
}

func (s *sheet) open() *schema.Form {
	form := *s.form.whole
	form.Questions = nil
	fields := []any{}
	outcomes := s.outcomes()
	isOpen := s.stillOpen(outcomes)
	for i, q := range s.form.questions {
		if !isOpen[i] {
			continue
		}
		waiting := q.ShowIf != nil && isOpen[q.source]
		narrowed := q.narrow(s.entries[i], s.settle(i, outcomes).faults, !waiting)
		if q.NotBefore != nil && !isOpen[q.start] {
			fixStart(narrowed, q.startDay(outcomes))
		}
		form.Questions, fields = append(form.Questions, narrowed), append(fields, narrowed.Source)
	}
	form.Source = without(without(slices.Clone(s.form.source), "fields"), "questions")
	form.Source.Set("form_id", form.ID)
	form.Source.Set("fields", fields)
	return &form
}

// stillOpen says of each question whether it is to be asked.
func (s *sheet) stillOpen(outcomes []outcome) []bool {
	isOpen := make([]bool, len(outcomes))
	for i, o := range outcomes {
		q := s.form.questions[i]
		settled := s.entries[i].seen && !o.rejected || !q.TakesAnswer() && s.accepts > 0
		waiting := q.ShowIf != nil && isOpen[q.source]
		isOpen[i] = !settled && (!o.hidden || waiting)
		if isOpen[i] && q.leavesNoDay(outcomes) {
			isOpen[q.start] = true
		}
	}
	return isOpen
}
