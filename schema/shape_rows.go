package schema

import "strconv"

func init() {
	shapes[ShapeRows] = shape{answerSchema: (*Question).rowsSchema, limits: (*Question).rowsLimits, cleared: []any{}}
}

func (q *Question) rowsSchema() Object {
	row := (&Form{Title: q.Text, Questions: q.Columns}).AnswerSchema()
	setLimit(&row, "minProperties", 1)
	s := Object{{"type", "array"}, {"items", row}}
	setLimit(&s, "minItems", max(q.MinItems, 1))
	setLimit(&s, "maxItems", q.MaxItems)
	return s
}

func (q *Question) rowsLimits() string {
	low, high := strconv.Itoa(q.MinItems), strconv.Itoa(q.MaxItems)
	switch {
	case q.MinItems > 0 && q.MinItems == q.MaxItems:
		return q.words().Say("limits.rows.exactly", "count", low)
	case q.MinItems > 1 && q.MaxItems > 0:
		return q.words().Say("limits.rows.between", "low", low, "high", high)
	case q.MinItems > 1:
		return q.words().Say("limits.rows.least", "low", low)
	case q.MaxItems > 0:
		return q.words().Say("limits.rows.most", "high", high)
	}
	return ""
}
