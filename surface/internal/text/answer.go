package text

import (
	"slices"
	"strings"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface/internal/words"
)

// after returns what follows "word:" or "word =" at the start of typed.
func after(word, typed string) (string, bool) {
	if len(typed) <= len(word) || !strings.EqualFold(typed[:len(word)], word) {
		return "", false
	}
	rest := strings.TrimLeft(typed[len(word):], " ")
	for _, separator := range []string{":", "=", "："} {
		if rest, ok := strings.CutPrefix(rest, separator); ok {
			return strings.TrimSpace(rest), true
		}
	}
	return "", false
}

// proposal is the agent's recommendation or suggestion for q, or nil.
func proposal(q *schema.Question) any {
	if q.Shape == schema.ShapeOne && q.Options[0].Recommended {
		return q.Options[0].Value
	}
	return q.Suggested
}

// taken is the answer for "y". It is nil for a default, so that the result
// lists it as one, unless a wrong answer has to be replaced.
func taken(q *schema.Question) any {
	proposed := proposal(q)
	if rulings, ok := q.Default.(schema.Object); ok && proposed != nil && q.Shape == schema.ShapeRulings {
		merged := slices.Clone(rulings)
		for _, m := range proposed.(schema.Object) {
			merged.Set(m.Key, m.Value)
		}
		return merged
	}
	if proposed == nil && q.Rejected != nil {
		return q.Default
	}
	return proposed
}

// Answer reads what a person typed for one question. Nil leaves the question to
// its default.
func Answer(q *schema.Question, typed string) any {
	switch q.Shape {
	case schema.ShapeText, schema.ShapeNumber:
		return written(q, typed)
	case schema.ShapeNone:
		return typed
	}
	if typed = withoutMarkers(typed); typed == "" {
		return q.Cleared()
	}
	c := newChooser(q)
	if readings := contradicted(q, typed); readings != nil {
		if c.named(typed) != nil {
			return c.pick(typed)
		}
		return schema.Unread{Text: typed, Readings: readings}
	}
	if meant, reading, ok := byKeyword(q, keyword(typed)); ok {
		return c.unlessNamed(typed, meant, reading, q)
	}
	return c.read(q, typed)
}

func (c *chooser) read(q *schema.Question, typed string) any {
	switch q.Shape {
	case schema.ShapeOne:
		return c.pick(typed)
	case schema.ShapeRulings:
		return c.rulings(q, typed)
	}
	return c.list(typed)
}

// written keeps text as it is, except for the few words that the form's
// instructions give a meaning. Quotes take that meaning away.
func written(q *schema.Question, typed string) any {
	if inner, quoted := unquote(typed); quoted && typed[0] != '`' && keyword(inner) != "" {
		return inner
	}
	switch word := keyword(typed); {
	case takesProposal(word) && q.Default != nil:
		return taken(q)
	case word == wordSkip && !q.Required:
		return q.Cleared()
	}
	return typed
}

// byKeyword gives the answer that a keyword means for a question with options,
// and that meaning in words.
func byKeyword(q *schema.Question, word string) (answer any, reading string, ok bool) {
	switch {
	case q.YesNo && takesProposal(word):
		return q.Options[0].Value, q.Options[0].Label, true
	case q.YesNo && word == wordNo:
		return q.Options[1].Value, q.Options[1].Label, true
	case takesProposal(word) && proposal(q) != nil:
		return taken(q), words.Answer(q, proposal(q)), true
	case takesProposal(word) && q.Default != nil:
		return taken(q), words.Answer(q, q.Default), true
	case (word == wordSkip || word == wordNone && q.Shape == schema.ShapeMany) && !q.Required:
		return q.Cleared(), "no answer", true
	case word == wordAll && q.Shape == schema.ShapeMany:
		all := make([]any, len(q.Options))
		for i, o := range q.Options {
			all[i] = o.Value
		}
		return all, "every option", true
	}
	return nil, "", false
}

// unlessNamed settles a keyword that is also an option, as "go" is among
// languages. The option's exact label wins; any other spelling could be either.
func (c *chooser) unlessNamed(typed string, meant any, reading string, q *schema.Question) any {
	named := c.named(strings.TrimRight(typed, ".! "))
	switch {
	case named == nil:
		return meant
	case slices.Contains(named, typed), len(named) == 1 && words.Line(named[0]) == reading:
		return c.read(q, typed)
	}
	return schema.Unread{Text: typed, Readings: append(named, reading)}
}

// withoutMarkers reads options that were copied from the form and ticked.
func withoutMarkers(typed string) string {
	var ticked []string
	for _, line := range words.Present(strings.Split(typed, "\n")...) {
		line = withoutBullet(line)
		switch mark := strings.ToLower(line[:min(len(line), len("( ) "))]); mark {
		case "(x) ", "(*) ", "[x] ":
			ticked = append(ticked, line[len(mark):])
		case "( ) ", "[ ] ":
		default:
			return typed
		}
	}
	if ticked == nil {
		return typed
	}
	return strings.Join(ticked, "\n")
}

func withoutBullet(line string) string {
	line = strings.TrimSpace(line)
	if strings.HasPrefix(line, "- ") || strings.HasPrefix(line, "* ") {
		return strings.TrimSpace(line[2:])
	}
	return line
}

// rulings reads "all" with one ruling, or a ruling for each item in turn.
func (c *chooser) rulings(q *schema.Question, typed string) any {
	if strings.HasPrefix(typed, "{") {
		return typed // The validator reads JSON.
	}
	var list []any
	if first, rest, _ := strings.Cut(typed, " "); keyword(strings.TrimSuffix(first, ":")) == wordAll && c.named(typed) == nil {
		list = slices.Repeat([]any{c.pick(strings.TrimSpace(rest))}, len(q.Items))
	} else if len(q.Items) == 1 {
		list = []any{c.pick(typed)}
	} else {
		read := c.list(typed)
		if list, _ = read.([]any); list == nil {
			return read
		}
	}
	if len(list) != len(q.Items) {
		return schema.Unread{Text: typed, Reason: "is not one ruling for each item"}
	}
	rulings := make(schema.Object, len(list))
	for i, item := range q.Items {
		rulings[i] = schema.Member{Key: item.Key, Value: list[i]}
	}
	return rulings
}
