package session

import (
	"fmt"
	"slices"

	"github.com/askform/askform/schema"
)

// Rules compiles what the validator demands of q into data, each demand with its
// hint. The file for q's shape in web/src/form/rules reads it, and a property test
// holds the two to the same verdicts.
func Rules(q *schema.Question) schema.Object {
	if rules := shapes[q.Shape].rules; rules != nil {
		return rules(q)
	}
	return schema.Object{}
}

// Condition compiles q's show_if: the place of the question that it names, the answers that
// show q, as text, and then any other tests. It is nil if q always shows.
func Condition(q *schema.Question, form *schema.Form) []any {
	c := q.ShowIf
	if c == nil {
		return nil
	}
	isSource := func(source *schema.Question) bool { return source.ID == c.Field }
	condition := []any{slices.IndexFunc(form.Questions, isSource), printed(c.In)}
	if !Compares(q) {
		return condition
	}
	tests := schema.Object{{Key: "not_in", Value: printed(c.NotIn)}}
	if c.Above != nil {
		tests.Set("above", fmt.Sprint(c.Above))
	}
	if c.Below != nil {
		tests.Set("below", fmt.Sprint(c.Below))
	}
	return append(condition, tests)
}

// Compares reports whether q has a show_if with any other test than "in".
func Compares(q *schema.Question) bool {
	c := q.ShowIf
	return c != nil && (c.NotIn != nil || c.Above != nil || c.Below != nil)
}

func printed(answers []any) []any {
	texts := make([]any, len(answers))
	for i, answer := range answers {
		texts[i] = fmt.Sprint(answer)
	}
	return texts
}

// Exact reports whether rules give the validator's verdict on every entry. If not,
// the script knows the entries that they cannot judge.
func Exact(rules schema.Object) bool {
	patterns, _ := rules.Get("patterns").([]any)
	isPartial := func(pattern any) bool { return pattern.(schema.Object).Has("unless") }
	columns, _ := rules.Get("columns").([]any)
	isInexact := func(column any) bool { return !Exact(column.(schema.Object)) }
	return !rules.Has("json") && !slices.ContainsFunc(patterns, isPartial) && !slices.ContainsFunc(columns, isInexact)
}

// requiring starts q's rules, with the hint for an empty entry if that will not do.
func requiring(q *schema.Question, hint string) schema.Object {
	if !q.Required {
		return schema.Object{}
	}
	return schema.Object{{Key: "required", Value: hint}}
}
