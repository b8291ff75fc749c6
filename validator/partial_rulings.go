package validator

import (
	"slices"

	"github.com/askform/askform/schema"
)

// Rulings can be partly right. The good ones stand, and only the others are asked again.

// goodRulings returns, in canonical form, the rulings of an answer that would
// stand if the others were mended.
func (q *question) goodRulings(answer any) schema.Object {
	if !q.shape.byItem {
		return nil
	}
	answer, _ = q.unwrap(answer)
	given, _ := answer.(schema.Object)
	isUnsound := func(m schema.Member) bool { return inspect(m.Value, maxAnswerEntries) != nil }
	given = slices.DeleteFunc(slices.Clone(given), isUnsound)
	if len(given) == 0 || len(given) > maxAnswerEntries {
		return nil
	}
	value, faults := q.judge(given)
	bad := map[string]bool{}
	for _, f := range faults {
		if len(f.path) > 0 {
			bad[f.path[0]] = true
		}
	}
	return slices.DeleteFunc(value.(schema.Object), func(m schema.Member) bool { return bad[m.Key] })
}

// complete adds to a whole answer the good rulings of an earlier, faulty one,
// since only the other items were asked again.
func (q *question) complete(answer any, earlier entry) any {
	if !q.shape.byItem || earlier.answer == nil || q.settle(earlier).faults == nil {
		return answer
	}
	good := q.goodRulings(earlier.answer)
	value, _ := q.unwrap(answer)
	rulings, ok := value.(schema.Object)
	if unread, isUnread := answer.(schema.Unread); isUnread && len(good) > 0 {
		rulings, ok = schema.Object{{Key: q.firstOpenItem(good), Value: unread}}, true
	}
	if len(good) == 0 || !ok && !isEmpty(value) {
		return answer
	}
	merged, _ := q.foldRulings(rulings, good)
	return merged
}

func (q *question) firstOpenItem(ruled schema.Object) string {
	for i, item := range q.Items { // Rulings come in the order of the items.
		if i == len(ruled) || ruled[i].Key != item.Key {
			return item.Key
		}
	}
	return q.Items[0].Key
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
	q.Default = rest("default", q.Default)
	if q.Default == nil {
		q.InferredFrom, q.Source = "", without(q.Source, "inferred_from")
	}
}
