package schema

import "strconv"

func init() {
	shapes[ShapeMany] = shape{
		listsOptions: true,
		answerSchema: (*Question).listSchema,
		limits:       (*Question).listLimits,
		cleared:      []any{},
		picksSeveral: true,
	}
}

func (q *Question) listSchema() Object {
	s := Object{{"type", "array"}, {"items", q.pickSchema()}, {"uniqueItems", true}}
	setLimit(&s, "minItems", max(q.MinItems, 1))
	setLimit(&s, "maxItems", q.MaxItems)
	return s
}

func (q *Question) listLimits() string {
	low, high := strconv.Itoa(q.MinItems), strconv.Itoa(q.MaxItems)
	switch {
	case q.MinItems > 0 && q.MinItems == q.MaxItems:
		return q.words().Say("limits.picks.exactly", "n", low)
	case q.MinItems > 0 && q.MaxItems > 0:
		return q.words().Say("limits.picks.between", "low", low, "n", high)
	case q.MinItems > 0:
		return q.words().Say("limits.picks.least", "n", low)
	case q.MaxItems > 0:
		return q.words().Say("limits.picks.most", "n", high)
	}
	return ""
}
