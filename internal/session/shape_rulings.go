package session

import (
	"cmp"
	"slices"

	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

func init() {
	shapes[schema.ShapeRulings] = shape{start: startRulings, answer: rulings, hints: rowHints, rules: rulingRules}
}

// startRulings takes the default, and failing that the suggestion.
func startRulings(q *schema.Question) Entry {
	start, ok := q.Default.(schema.Object)
	if !ok {
		start, _ = q.Suggested.(schema.Object)
	}
	entry := Entry{Rows: make(map[string]Entry, len(start))}
	for _, m := range start {
		entry.Rows[m.Key] = ticked(m.Value)
	}
	return entry
}

func rulings(q *schema.Question, entry Entry) any {
	answer := schema.Object{}
	for _, item := range q.Items {
		if all := picks(q, entry.Rows[item.Key]); len(all) > 0 {
			answer = append(answer, schema.Member{Key: item.Key, Value: all[0]})
		}
	}
	return answer
}

// rowHints marks every row for a problem that names no item, such as no ruling at all.
func rowHints(q *schema.Question, problems []validator.Problem) []string {
	byItem := map[string]string{}
	for _, problem := range slices.Backward(problems) {
		byItem[problem.Item] = problem.Hint
		if problem.Code == validator.CodeRequired {
			byItem[problem.Item] = words.In(q.Lang).Say("hint.option")
		}
	}
	hints := make([]string, len(q.Items))
	for i, item := range q.Items {
		hints[i] = cmp.Or(byItem[item.Key], byItem[""])
	}
	return hints
}

func rulingRules(q *schema.Question) schema.Object {
	keys := make([]any, len(q.Items))
	for i, item := range q.Items {
		keys[i] = item.Key
	}
	return append(pickRules(q, words.In(q.Lang).Say("hint.option")), schema.Member{Key: "items", Value: keys})
}
