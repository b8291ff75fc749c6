package schema

func init() {
	shapes[ShapeOne] = shape{listsOptions: true, answerSchema: (*Question).pickSchema, cleared: ""}
}

func (q *Question) pickSchema() Object {
	values := make([]any, 0, len(q.Options))
	for _, option := range q.Options {
		if !q.AllowEdit || option.Value != EditKey {
			values = append(values, option.Value)
		}
	}
	pick := Object{{"type", "string"}, {"enum", values}}
	switch {
	case q.AllowOther:
		return Object{{"anyOf", []any{pick, ownWordsSchema(OtherKey)}}}
	case q.AllowEdit:
		return Object{{"anyOf", []any{pick, ownWordsSchema(EditKey)}}}
	}
	return pick
}

func ownWordsSchema(key string) Object {
	return Object{
		{"type", "object"},
		{"properties", Object{{key, wordsSchema()}}},
		{"required", []any{key}},
		{"additionalProperties", false},
	}
}
