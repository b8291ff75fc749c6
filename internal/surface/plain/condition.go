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
	if day, isDay := c.Above.(string); isDay {
		sentences = append(sentences, lang.Say("plain.only_if_after", "question", question, "bound", lang.Day(day)))
	} else if c.Above != nil {
		sentences = append(sentences, lang.Say("plain.only_if_above", "question", question, "bound", Answer(source, c.Above)))
	}
	if day, isDay := c.Below.(string); isDay {
		sentences = append(sentences, lang.Say("plain.only_if_before", "question", question, "bound", lang.Day(day)))
	} else if c.Below != nil {
		sentences = append(sentences, lang.Say("plain.only_if_below", "question", question, "bound", Answer(source, c.Below)))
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

// either words some answers to q as alternatives.
func either(q *schema.Question, answers []any) string {
	lang, labels := words.In(q.Lang), labelsOf(q)
	worded := make([]string, len(answers))
	for i, answer := range answers {
		worded[i] = Line(wordAnswer(lang, answer, labels) + " " + q.Unit)
	}
	return lang.Either(worded)
}
