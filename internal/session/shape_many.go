package session

import (
	"strconv"

	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeMany] = shape{
		start: func(q *schema.Question) Entry {
			list, _ := q.Default.([]any)
			return ticked(list...)
		},
		answer: func(q *schema.Question, entry Entry) any { return picks(q, entry) },
		hints:  firstHint,
		rules:  listRules,
	}
}

func listRules(q *schema.Question) schema.Object {
	rules := pickRules(q, words.In(q.Lang).Say("hint.options"))
	if q.MinItems > 1 {
		rules.Set("least", []any{q.MinItems, words.In(q.Lang).Say("hint.too_few", "n", strconv.Itoa(q.MinItems))})
	}
	if q.MaxItems > 0 {
		rules.Set("most", []any{q.MaxItems, words.In(q.Lang).Say("hint.too_many", "n", strconv.Itoa(q.MaxItems))})
	}
	return rules
}
