package validator

import (
	"slices"
	"strings"

	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

// narrow returns a copy of the question that asks only what the entry leaves open.
// Its Source is changed to match, for a browser to compile. shown says that its
// condition is known to be met.
func (q *question) narrow(e entry, shown bool) *schema.Question {
	c := *q.Question
	c.Source = slices.Clone(q.Source)
	if shown {
		c.ShowIf, c.Source = nil, without(c.Source, "show_if")
	}
	if problem := q.problemWith(e); problem != "" {
		c.Rejected, c.HelpText = e.answer, problem
		if !strings.HasSuffix(problem, strings.TrimSpace(q.HelpText)) { // A hint may quote it.
			c.HelpText += "\n" + q.HelpText
		}
		c.Source.Set("help_text", c.HelpText)
	}
	// With every ruling good, the fault lies with no item, and a question needs some.
	if good := q.goodRulings(e.answer); len(good) > 0 && len(good) < len(q.Items) {
		dropRuled(&c, good)
	}
	return &c
}

// problemWith words what was wrong with an earlier answer, if there was one.
func (q *question) problemWith(e entry) string {
	for _, f := range e.settled().faults {
		if f.code == CodeRequired || e.answer == nil {
			continue
		}
		f.q = q
		// Typed words are shown, so that the person need not write them again.
		if typed := wordsIn(valueAt(e.answer, f.path)); typed != "" {
			return words.Say("hint.again", "text", typed, "hint", hint(f))
		}
		return hint(f)
	}
	return ""
}

func wordsIn(answer any) string {
	switch answer := spellText(answer).(type) {
	case string:
		return strings.TrimSpace(answer)
	case schema.Unread:
		return strings.TrimSpace(answer.Text)
	case schema.Object:
		return wordsIn(answer.Get(schema.OtherKey))
	}
	return ""
}
