package text

import (
	"slices"
	"strings"

	"github.com/askform/askform/internal/surface/plain"
	"github.com/askform/askform/schema"
)

const runsPast = "may run past its answer: indent the lines that belong to it"

// giveKeyed takes the lines that have keys.
func (r *reader) giveKeyed(lines []line) {
	named, answered := map[slot]bool{}, map[*schema.Question]bool{}
	for _, l := range lines {
		named[slot{l.q, ""}], named[slot{l.q, l.part}] = true, true
	}
	for _, l := range lines {
		switch {
		case l.q == nil:
			reason := "could answer " + strings.Join(l.rivals, " or ") + ": write # before a question's number"
			r.give("", schema.Unread{Text: l.key + ": " + l.value, Reason: reason})
		case l.part != "" && r.holdsAnother(l, named):
			r.give(l.q.ID+"."+l.part, schema.Unread{Text: l.value, Reason: runsTogether})
		case l.part != "":
			r.give(l.q.ID+"."+l.part, r.partAnswer(r.chooser(l.q), l))
		case answered[l.q]: // The validator refuses both, whatever they say.
			r.give(l.q.ID, l.value)
		case l.tail && r.lone != l.q && (shapes[l.q.Shape].takesProse || l.q.AllowOther || len(l.q.Columns) == 1):
			r.give(l.q.ID, schema.Unread{Text: l.value, Reason: runsPast})
		case shapes[l.q.Shape].takesProse && keyword(r.lang, l.value) == wordSkip: // Required or not.
			r.give(l.q.ID, l.q.Cleared())
		case r.holdsAnother(l, named):
			r.give(l.q.ID, schema.Unread{Text: l.value, Reason: runsTogether})
		default:
			r.give(l.q.ID, r.sight.Answer(l.q, l.value))
		}
		answered[l.q] = answered[l.q] || l.part == ""
	}
	r.joinRulings()
}

func (r *reader) partAnswer(c *chooser, l line) any {
	if l.q.AllowEdit && strings.HasSuffix(l.part, ".text") {
		return l.value
	}
	if l.tail {
		return schema.Unread{Text: l.value, Reason: runsPast}
	}
	if l.q.Fields != nil {
		return r.fieldAnswer(l)
	}
	suggested, _ := l.q.Suggested.(schema.Object)
	ruling := suggested.Get(l.part)
	if ruling != nil && r.sight == Numbered && takesProposal(keyword(r.lang, l.value)) && c.named(l.value) == nil {
		return ruling
	}
	return c.pick(l.value)
}

// joinRulings lets "4: all accept" stand beside "4.2: reject".
func (r *reader) joinRulings() {
	for _, q := range r.keys.questions {
		if !plain.AsksByItem(q) {
			continue
		}
		ruled := r.ruled(q)
		whole, ok := r.reply.Answers.Get(q.ID).(schema.Object)
		if !ok || len(ruled) == 0 {
			continue
		}
		at := slices.IndexFunc(r.reply.Answers, func(m schema.Member) bool { return m.Key == q.ID })
		r.reply.Answers = slices.Delete(r.reply.Answers, at, at+1)
		r.giveRulings(q, whole, ruled)
	}
}

// ruled returns the parts of q that have lines of their own.
func (r *reader) ruled(q *schema.Question) map[string]bool {
	ruled := map[string]bool{}
	if !plain.HasSubquestions(q) && q.Fields == nil {
		return ruled
	}
	for _, m := range r.reply.Answers {
		if part, ok := strings.CutPrefix(m.Key, q.ID+"."); ok {
			ruled[part] = true
		}
	}
	return ruled
}

func (r *reader) giveRulings(q *schema.Question, rulings schema.Object, except map[string]bool) {
	for _, m := range rulings {
		if !except[m.Key] {
			r.give(q.ID+"."+m.Key, m.Value)
		}
	}
}

// fill answers what was asked and has no line. Nil marks it as passed over.
func (r *reader) fill(answer func(*schema.Question) any) {
	for _, q := range r.asked {
		switch ruled := r.ruled(q); {
		case r.reply.Answers.Has(q.ID):
		case len(ruled) == 0:
			r.give(q.ID, answer(q))
		case plain.AsksByItem(q):
			rulings, _ := answer(q).(schema.Object)
			r.giveRulings(q, rulings, ruled)
		}
	}
}
