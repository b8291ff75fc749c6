package validator

import (
	"context"
	"slices"

	"github.com/askform/askform/schema"
)

// sheet gathers the raw answers of one or more replies, question by question.
type sheet struct {
	form    *Form
	entries []entry
	strays  []fault // what belongs to no question
	foreign []fault // a reply to another form, which spoils all

	status  Status // from the last action
	silent  bool   // the last reply had none
	accepts int    // how many replies have brought answers
	notes   *notes

	spent spending
	ctx   context.Context // the form's, or nil
}

type entry struct {
	answer any  // nil when absent
	seen   bool // a reply has named the question, if only with null
	held   bool // it is among a reply's Unasked, and has not been named since
	faults []fault
	// settled, if set, remembers the outcome for an entry from an earlier reply.
	settled func() outcome
}

// sheet returns a new sheet with the form's earlier replies, then these.
func (f *Form) sheet(replies []schema.Reply) sheet {
	s := sheet{form: f, status: Unanswered}
	if f.earlier == nil {
		s.entries = make([]entry, len(f.questions))
	} else {
		s = *f.earlier
		s.entries, s.strays = slices.Clone(s.entries), slices.Clone(s.strays)
	}
	s.ctx = f.ctx
	for _, reply := range replies {
		if !s.abandoned() {
			s.add(reply)
		}
	}
	return s
}

func (s *sheet) add(reply schema.Reply) {
	if !s.form.owns(reply) {
		s.foreign = []fault{s.form.wrongForm(reply)}
		return
	}
	s.silent = false
	switch {
	case reply.Action == schema.Decline:
		s.status = Declined
	case reply.Action == schema.Cancel:
		s.status = Cancelled
	case reply.Action == schema.Accept && reply.Answers != nil:
		s.status = Answered
		s.accepts++
		s.retireUnread()
		s.take(reply.Answers)
	default:
		s.silent = true
	}
	s.notes = s.notes.with(reply.Note)
	for _, id := range reply.Unasked {
		if at, _ := s.form.ids.Find(id); at >= 0 && !s.entries[at].seen {
			s.entries[at] = entry{held: true}
		}
	}
}

// retireUnread moves words that answered no question into the note. No later
// answer could replace them, so as problems they would stand for ever.
func (s *sheet) retireUnread() {
	s.strays = slices.DeleteFunc(s.strays, func(f fault) bool {
		s.notes = s.notes.with(f.typed)
		return f.typed != ""
	})
}

// take lays one reply's answers over what the sheet holds.
func (s *sheet) take(answers schema.Object) {
	type keys struct {
		whole []any // each value under the question's own id
		flat  schema.Object
	}
	given := make([]keys, len(s.entries))
	values := make([]any, len(answers)) // Nearly every id comes once, and needs no list of its own.
	for i, m := range answers {
		at, rivals := s.form.ids.Find(m.Key)
		owner, rest := -1, ""
		if at < 0 || s.form.questions[at].ID != m.Key { // A flat key beats a forgiven id.
			owner, rest = s.form.flatOwner(m.Key)
		}
		if owner < 0 && at >= 0 && s.form.questions[at].shape.admit != nil && m.Value != nil {
			m.Value = s.form.questions[at].shape.admit(s.form, s.form.questions[at], m.Value)
		}
		switch {
		case owner >= 0:
			given[owner].flat = append(given[owner].flat, schema.Member{Key: rest, Value: m.Value})
		case at >= 0 && given[at].whole == nil:
			values[i] = m.Value
			given[at].whole = values[i : i+1 : i+1]
		case at >= 0:
			given[at].whole = append(given[at].whole, m.Value)
		default:
			s.addStray(s.stray(m, rivals))
		}
	}
	for i, g := range given {
		q, e := s.form.questions[i], &s.entries[i]
		fresh := entry{seen: true}
		switch {
		case len(g.whole) > 1:
			fresh.faults = []fault{{code: CodeRepeatedKey, typed: asWritten(g.whole)}}
		case g.whole != nil && g.flat != nil:
			typed := asWritten([]any{g.whole, g.flat})
			fresh.faults = []fault{{code: CodeConflict, rule: "is given both whole and as dotted keys", typed: typed}}
		case g.flat != nil:
			fresh.faults = s.spent.afford(q, g.flat)
			if fresh.faults == nil {
				fresh.answer, fresh.faults = q.shape.fold(q, g.flat, e.answer)
			}
		case g.whole != nil && g.whole[0] != nil:
			fresh.faults = s.spent.afford(q, g.whole[0])
			if fresh.faults == nil {
				fresh.answer = q.complete(g.whole[0], *e)
			}
		default:
			if g.whole == nil || e.seen {
				continue
			}
		}
		*e = fresh
	}
}

// addStray only counts a stray that there is no room for, unless it holds typed words.
func (s *sheet) addStray(f fault) {
	if f.typed == "" {
		s.strays = gather(s.strays, f)
	} else {
		s.strays = append(s.strays, f)
	}
}

func (s *sheet) stray(m schema.Member, rivals []string) fault {
	f := fault{code: CodeUnknownKey, field: m.Key, got: m.Key, known: s.form.ids.Values}
	if rivals != nil {
		f.code, f.known = CodeAmbiguous, rivals
	}
	if unread, ok := m.Value.(schema.Unread); ok {
		if m.Key == "" || unread.Reason != "" || unread.Readings != nil {
			f = unreadFault(unread)
			f.field = m.Key
		}
		f.typed = unread.Text
		f = s.form.withhold(f)
	}
	return f
}
