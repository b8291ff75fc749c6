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

// Condition compiles q's show_if: the place of the question that it names, and the
// answers that show q, as text. It is nil if q always shows.
func Condition(q *schema.Question, form *schema.Form) []any {
	if q.ShowIf == nil {
		return nil
	}
	answers := make([]any, len(q.ShowIf.In))
	for i, answer := range q.ShowIf.In {
		answers[i] = fmt.Sprint(answer)
	}
	isSource := func(source *schema.Question) bool { return source.ID == q.ShowIf.Field }
	return []any{slices.IndexFunc(form.Questions, isSource), answers}
}

// Exact reports whether rules give the validator's verdict on every entry. If not,
// the script knows the entries that they cannot judge.
func Exact(rules schema.Object) bool {
	patterns, _ := rules.Get("patterns").([]any)
	isPartial := func(pattern any) bool { return pattern.(schema.Object).Has("unless") }
	return !rules.Has("json") && !slices.ContainsFunc(patterns, isPartial)
}

// requiring starts q's rules, with the hint for an empty entry if that will not do.
func requiring(q *schema.Question, hint string) schema.Object {
	if !q.Required {
		return schema.Object{}
	}
	return schema.Object{{Key: "required", Value: hint}}
}
