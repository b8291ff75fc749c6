package schema

func init() {
	shapes[ShapeRulings] = shape{answerSchema: (*Question).rulingsSchema, cleared: Object{}, answersItems: true}
}

// rulingsSchema states the ruling once, not under each item: compiling takes
// time in the square of the number of subschemas.
func (q *Question) rulingsSchema() Object {
	keys := make([]any, len(q.Items))
	for i, item := range q.Items {
		keys[i] = item.Key
	}
	s := Object{
		{"type", "object"},
		{"propertyNames", Object{{"enum", keys}}},
		{"additionalProperties", q.pickSchema()},
	}
	if q.Required {
		s.Set("required", keys)
	} else {
		setLimit(&s, "minProperties", 1)
	}
	return s
}
