package text

import (
	"slices"
	"strings"

	"github.com/askform/askform/internal/surface/plain"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

// proposal is the agent's recommendation or suggestion for q, or nil.
func proposal(q *schema.Question) any {
	if at := recommended(q); at >= 0 {
		return q.Options[at].Value
	}
	return q.Suggested
}

// recommended is the place of the recommended option, or -1.
func recommended(q *schema.Question) int {
	return slices.IndexFunc(q.Options, func(o schema.Option) bool { return o.Recommended })
}

// taken is the answer for "y". It is nil for a default, so that the result
// lists it as one, unless a wrong answer has to be replaced.
func taken(q *schema.Question) any {
	proposed := proposal(q)
	if rulings, ok := q.Default.(schema.Object); ok && proposed != nil && plain.AsksByItem(q) {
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

// Answer is [Sight.Answer] for the [Numbered] text.
func Answer(q *schema.Question, typed string) any {
	return Numbered.Answer(q, typed)
}

// chosen reads the answer to a question with options: a keyword, or what its shape makes of it.
func chosen(s Sight, q *schema.Question, typed string) any {
	return s.chooser(q).answer(q, typed)
}

func (c *chooser) answer(q *schema.Question, typed string) any {
	if inner, fenced := unfence(typed); fenced && c.literal(typed) == nil {
		typed = strings.TrimSpace(inner)
	}
	typed = withoutMarkers(typed)
	if typed == "" {
		return q.Cleared()
	}
	if readings := contradicted(q, typed); readings != nil {
		if c.named(typed) != nil {
			return c.pick(typed)
		}
		return schema.Unread{Text: typed, Readings: readings}
	}
	word := answeringWord(q, typed)
	if leavesEmpty(q, word) && q.Required && c.named(strings.TrimRight(typed, ".!。！ ")) != nil {
		word = "" // Only the option of that name can be meant.
	}
	if meant, reading, ok := byKeyword(q, word); ok && c.sight.explains(q, word) {
		return c.unlessNamed(typed, meant, reading, q)
	}
	return shapes[q.Shape].choose(c, q, typed)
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
		return taken(q), plain.Answer(q, proposal(q)), true
	case takesProposal(word) && q.Default != nil:
		return taken(q), plain.Answer(q, q.Default), true
	case leavesEmpty(q, word):
		return q.Cleared(), words.In(q.Lang).Say("text.reading.none"), true
	case word == wordAll && q.PicksSeveral():
		all := make([]any, len(q.Options))
		for i, o := range q.Options {
			all[i] = o.Value
		}
		return all, words.In(q.Lang).Say("text.reading.all"), true
	}
	return nil, "", false
}

// leavesEmpty reports whether a keyword gives q no answer. It does so for a required question
// too, so that the problem is the missing answer, and not the word.
func leavesEmpty(q *schema.Question, word string) bool {
	return word == wordSkip || word == wordNone && (q.PicksSeveral() || shapes[q.Shape].takesLines)
}

// unlessNamed settles a keyword that is also an option, as "go" is among
// languages. The option's exact label wins; any other spelling could be either.
func (c *chooser) unlessNamed(typed string, meant any, reading string, q *schema.Question) any {
	named := c.named(strings.TrimRight(typed, ".!。！ "))
	switch {
	case named == nil:
		return meant
	case slices.Contains(named, typed), len(named) == 1 && plain.Line(named[0]) == reading:
		return shapes[q.Shape].choose(c, q, typed)
	}
	return schema.Unread{Text: typed, Readings: append(named, reading)}
}

// withoutMarkers reads options that were copied from the form and ticked.
func withoutMarkers(typed string) string {
	var ticked []string
	for line := range strings.Lines(typed) {
		line = withoutBullet(line)
		// The boxes take four bytes, as the other marks do.
		switch mark := strings.ToLower(line[:min(len(line), len("( ) "))]); mark {
		case "(x) ", "(*) ", "[x] ", boxes[true]:
			ticked = append(ticked, line[len(mark):])
		case "( ) ", "[ ] ", boxes[false], "":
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
