package text

import (
	"slices"
	"strings"

	"github.com/askform/askform/schema"
)

// Intent is how plainly a chat message is meant for a form.
type Intent int

// The intents.
const (
	// Doubtful words may be about anything, however well they would pass for an answer.
	Doubtful Intent = iota
	// MeantIfTheyFit are words that name no question, but that few other messages would resemble.
	MeantIfTheyFit
	// Meant words say which question they answer.
	Meant
)

// IntentOf weighs a message that was typed beside a form's widget. [Decode] takes any text for a reply, since
// it follows a request for one. Here nobody was asked to type, or told what "y" would do.
func IntentOf(form *schema.Form, typed string) Intent {
	body, _ := unfence(withNewlines(typed))
	if strings.TrimSpace(body) == "" {
		return Doubtful
	}
	r := newReader(form, form.Questions, body)
	lines, _ := r.readLines(body)
	switch {
	case r.declines(lines):
		return Meant
	case slices.ContainsFunc(lines, r.agrees), slices.ContainsFunc(lines, r.mayBeTalk):
		return Doubtful
	case !lines[0].keyed:
		return r.intentOfBare(lines[0])
	case !isNumbered(lines[0].text):
		return Meant
	case slices.ContainsFunc(lines, func(l line) bool { return l.keyed && !isOpen(l) }):
		return MeantIfTheyFit
	}
	return Doubtful // It is a numbered list of anything.
}

// intentOfBare weighs a message that opens with no key, which only a lone question can take.
func (r *reader) intentOfBare(first line) Intent {
	q := r.lone
	if q == nil || takesAnyWords(q) {
		return Doubtful
	}
	isAssent := takesProposal(keyword(r.lang, first.value))
	if isAssent && !q.YesNo && r.chooser(q).named(bare(first.value)) == nil {
		return Doubtful
	}
	return MeantIfTheyFit
}

// mayBeTalk reports whether a line that would pass for any answer is a question back, or begins with a time.
func (r *reader) mayBeTalk(l line) bool {
	asksBack := strings.TrimRight(l.value, "?？؟") != l.value
	return l.keyed && (!r.setsOff(l) || isOpen(l) && asksBack)
}

// isOpen reports whether any words would do as the answer on a keyed line.
func isOpen(l line) bool {
	return l.q == nil || takesAnyWords(l.q)
}

func takesAnyWords(q *schema.Question) bool {
	s := shapes[q.Shape]
	return s.takesProse && q.Format == "" || s.takesJSON || len(q.Columns) == 1
}
