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

// IntentOf weighs a message that was typed beside a form's widget. The [Numbered] sight takes any text for a reply,
// since it follows a request for one. Here nobody was asked to type, or told what "y" would do.
func IntentOf(form *schema.Form, typed string) Intent {
	body, _ := unfence(withNewlines(typed))
	if strings.TrimSpace(body) == "" {
		return Doubtful
	}
	r := Widget.reader(form, form.Questions, body)
	lines, _ := r.readLines(body)
	switch {
	case r.declines(lines):
		return Meant
	case slices.ContainsFunc(lines, r.agrees), slices.ContainsFunc(lines, r.mayBeTalk):
		return Doubtful
	case slices.ContainsFunc(lines, r.takesDefault):
		return Doubtful
	case !lines[0].keyed:
		return r.intentOfBare(lines[0], body)
	case !isNumbered(lines[0].text):
		return Meant
	case slices.ContainsFunc(lines, func(l line) bool { return l.keyed && !isOpen(l) }):
		return MeantIfTheyFit
	}
	return Doubtful // It is a numbered list of anything.
}

// intentOfBare weighs a message that opens with no key, which only a lone question can take.
func (r *reader) intentOfBare(first line, body string) Intent {
	q := r.lone
	if q != nil && q.Columns != nil {
		return intentOfRows(q, body)
	}
	if q == nil || takesAnyWords(q) {
		return Doubtful
	}
	isAssent := takesProposal(keyword(r.lang, first.value))
	if isAssent && !q.YesNo && r.chooser(q).named(bare(first.value)) == nil {
		return Doubtful
	}
	return MeantIfTheyFit
}

// intentOfRows wants more than bars or tabs, which commands and logs have too: a header that names
// the fields, or a cell that not just any words would fill.
func intentOfRows(q *schema.Question, body string) Intent {
	t, _ := readTable(q, body)
	isTelling := func(row []string) bool {
		for i, text := range row {
			if text != "" && !takesAnyWords(q.Columns[i]) {
				return true
			}
		}
		return false
	}
	if t.hasHeader || len(q.Columns) > 1 && slices.ContainsFunc(t.rows, isTelling) {
		return MeantIfTheyFit
	}
	return Doubtful
}

// takesDefault reports whether a line's "y" would stand for a written answer's default.
func (r *reader) takesDefault(l line) bool {
	return l.q != nil && l.q.Options == nil && l.q.Default != nil && takesProposal(keyword(r.lang, l.value))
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
	if len(q.Columns) > 1 {
		return !slices.ContainsFunc(q.Columns, func(column *schema.Question) bool { return !takesAnyWords(column) })
	}
	return s.takesProse && q.Format == "" || s.takesJSON || len(q.Columns) == 1
}
