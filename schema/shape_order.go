package schema

import (
	"slices"
	"strconv"
)

func init() {
	shapes[ShapeOrder] = shape{
		listsOptions: true,
		answerSchema: (*Question).listSchema,
		limits:       (*Question).orderLimits,
		cleared:      []any{},
	}
}

func (q *Question) orderLimits() string {
	if q.MaxItems < len(q.Options) {
		return q.words().Say("limits.order.top", "n", strconv.Itoa(q.MaxItems))
	}
	return q.words().Say("limits.order.all")
}

// StartingOrder returns the options as every surface first lists them: those of
// a ranking's suggestion, in its order, and then the rest.
func (q *Question) StartingOrder() []Option {
	suggested, _ := q.Suggested.([]any)
	places := make(map[any]int, len(suggested))
	for i, value := range suggested {
		places[value] = i - len(suggested) // Ahead of the rest, which get 0.
	}
	order := slices.Clone(q.Options)
	slices.SortStableFunc(order, func(a, b Option) int { return places[a.Value] - places[b.Value] })
	return order
}
