package validator

import (
	"slices"
	"strings"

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
		if q.HelpText != "" {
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
		if words := wordsIn(valueAt(e.answer, f.path)); words != "" {
			return "You wrote “" + words + "”. " + hint(f)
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

// dropRuled takes the items that have a ruling out of a question and its proposals.
func dropRuled(q *schema.Question, rulings schema.Object) {
	ruled := make(map[string]bool, len(rulings))
	for _, m := range rulings {
		ruled[m.Key] = true
	}
	items, open := q.Items, []any{}
	rows, _ := q.Source.Get(q.ItemsKey).([]any)
	q.Items = nil
	for i, item := range items {
		if !ruled[item.Key] {
			q.Items, open = append(q.Items, item), append(open, rows[i])
		}
	}
	q.Source.Set(q.ItemsKey, open)

	rest := func(key string, proposal any) any {
		proposed, _ := proposal.(schema.Object)
		proposed = slices.DeleteFunc(slices.Clone(proposed), func(m schema.Member) bool { return ruled[m.Key] })
		if len(proposed) == 0 {
			q.Source = without(q.Source, key)
			return nil
		}
		q.Source.Set(key, proposed)
		return proposed
	}
	q.Suggested = rest("suggested", q.Suggested)
	if q.Default = rest("default", q.Default); q.Default == nil {
		q.InferredFrom, q.Source = "", without(q.Source, "inferred_from")
	}
}
