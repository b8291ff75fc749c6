package session

import (
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// The order in which options happen to be listed is nobody's answer, so it counts
// only once it is kept. A suggestion starts out so.
func init() {
	shapes[schema.ShapeOrder] = shape{
		start: func(q *schema.Question) Entry {
			entry := Entry{Kept: q.Suggested != nil}
			for _, o := range q.StartingOrder() {
				entry.Order = append(entry.Order, o.Value)
			}
			return entry
		},
		holding: func(q *schema.Question, answer any) Entry {
			answered := *q
			if top, _ := answer.([]any); len(top) > 0 {
				answered.Suggested = answer
			} else {
				answered.Suggested = nil
			}
			return Start(&answered)
		},
		answer: func(q *schema.Question, entry Entry) any {
			if !entry.Kept {
				return q.Cleared()
			}
			return asList(entry.Order[:min(len(entry.Order), q.MaxItems)])
		},
		hints: func(q *schema.Question, problems []validator.Problem) []string {
			if problems[0].Code == validator.CodeRequired {
				return []string{words.In(q.Lang).Say("hint.order.keep")}
			}
			return firstHint(q, problems)
		},
		rules: func(q *schema.Question) schema.Object {
			return append(requiring(q, words.In(q.Lang).Say("hint.order.keep")), schema.Member{Key: "top", Value: q.MaxItems})
		},
	}
}
