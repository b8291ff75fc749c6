package plain

import (
	"slices"
	"strings"

	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

// Condition says when q applies, in a sentence for each test, or is "" if it always does.
func Condition(q *schema.Question, whole *schema.Form) string {
	c := q.ShowIf
	if c == nil {
		return ""
	}
	isSource := func(s *schema.Question) bool { return s.ID == c.Field }
	source := whole.Questions[slices.IndexFunc(whole.Questions, isSource)]
	lang, question := words.In(q.Lang), Line(source.Text)

	var sentences []string
	switch answers := either(source, c.In); {
	case c.In == nil:
	case source.PicksSeveral():
		sentences = append(sentences, lang.Say("plain.only_if_includes", "question", question, "answers", answers))
	default:
		sentences = append(sentences, lang.Say("plain.only_if_is", "question", question, "answers", answers))
	}
	if c.Above != nil {
		sentences = append(sentences, onlyAbove(source, c.Above))
	}
	if c.Below != nil {
		sentences = append(sentences, onlyBelow(source, c.Below))
	}
	switch answers := either(source, c.NotIn); {
	case c.NotIn == nil:
	case source.PicksSeveral():
		sentences = append(sentences, lang.Say("plain.not_if_includes", "question", question, "answers", answers))
	default:
		sentences = append(sentences, lang.Say("plain.not_if_is", "question", question, "answers", answers))
	}
	return strings.Join(sentences, " ")
}

// onlyAbove words a lower bound on the answer to q. It is a number or a day.
func onlyAbove(q *schema.Question, bound any) string {
	lang := words.In(q.Lang)
	if day, isDay := bound.(string); isDay {
		return lang.Say("plain.only_if_after", "question", Line(q.Text), "bound", lang.Day(day))
	}
	return lang.Say("plain.only_if_above", "question", Line(q.Text), "bound", Answer(q, bound))
}

// onlyBelow words an upper bound.
func onlyBelow(q *schema.Question, bound any) string {
	lang := words.In(q.Lang)
	if day, isDay := bound.(string); isDay {
		return lang.Say("plain.only_if_before", "question", Line(q.Text), "bound", lang.Day(day))
	}
	return lang.Say("plain.only_if_below", "question", Line(q.Text), "bound", Answer(q, bound))
}

// either words some answers to q as alternatives.
func either(q *schema.Question, answers []any) string {
	lang, labels := words.In(q.Lang), labelsOf(q)
	worded := make([]string, len(answers))
	for i, answer := range answers {
		worded[i] = Line(wordAnswer(lang, answer, labels) + " " + q.Unit)
	}
	return lang.Either(worded)
}
