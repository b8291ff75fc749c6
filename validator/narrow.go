package validator

import (
	"slices"
	"strings"

	"github.com/askform/askform/schema"
)

// narrow returns a copy of the question that asks only what the entry leaves open.
// Its Source is changed to match, for a browser to compile. shown says that its
// condition is known to be met.
func (q *question) narrow(e entry, faults []fault, shown bool) *schema.Question {
	c := *q.Question
	c.Source = slices.Clone(q.Source)
	if shown {
		c.ShowIf, c.Source = nil, without(c.Source, "show_if")
	}
	if problem := q.problemWith(e, faults); problem != "" {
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

// longestRequoted is some pages of text. A result's Rejected has the whole.
const longestRequoted = 20_000

// problemWith words what was wrong with an earlier answer, if there was one.
func (q *question) problemWith(e entry, faults []fault) string {
	for _, f := range faults {
		if e.answer == nil || f.code == CodeRequired && (q.shape.retell == nil || isEmpty(e.answer)) {
			continue
		}
		f.q = q
		// Typed words are shown, so that the person need not write them again.
		typed := wordsIn(valueAt(e.answer, f.path))
		if isNested(e.answer) && q.shape.retell != nil {
			typed = q.shape.retell(q, e.answer)
		}
		if typed != "" {
			return q.words().Say("hint.again", "text", q.excerpt(typed, longestRequoted), "hint", hint(f))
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
	case refusal:
		return answer.typed
	case schema.Object:
		return wordsIn(answer.Get(schema.OtherKey))
	}
	return ""
}
