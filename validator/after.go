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
	for i, o := range s.outcomes() {
		q, e := s.form.questions[i], s.entries[i]
		settled := e.seen && !o.rejected || q.Shape == schema.ShapeNone && s.accepts > 0
		waiting := q.ShowIf != nil && slices.ContainsFunc(form.Questions, func(source *schema.Question) bool {
			return source.ID == q.ShowIf.Field
		})
		if settled || o.hidden && !waiting {
			continue
		}
		narrowed := q.narrow(e, !waiting)
		form.Questions, fields = append(form.Questions, narrowed), append(fields, narrowed.Source)
	}
	form.Source = without(without(slices.Clone(s.form.source), "fields"), "questions")
	form.Source.Set("form_id", form.ID)
	form.Source.Set("fields", fields)
	return &form
}

// goodRulings returns, in canonical form, the rulings of an answer that would
// stand if the others were mended.
func (q *question) goodRulings(answer any) schema.Object {
	if q.Shape != schema.ShapeRulings {
		return nil
	}
	answer, _ = q.unwrap(answer)
	given, _ := answer.(schema.Object)
	given = slices.DeleteFunc(slices.Clone(given), func(m schema.Member) bool { return inspect(m.Value, maxAnswerEntries) != nil })
	if len(given) == 0 || len(given) > maxAnswerEntries {
		return nil
	}
	value, faults := q.judge(given)
	bad := map[string]bool{}
	for _, f := range faults {
		if len(f.path) > 0 {
			bad[f.path[0]] = true
		}
	}
	return slices.DeleteFunc(value.(schema.Object), func(m schema.Member) bool { return bad[m.Key] })
}
