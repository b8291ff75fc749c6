package schema

func init() {
	shapes[ShapeSecret] = shape{
		answerSchema: func(*Question) Object {
			return Object{
				{"type", "object"},
				{"properties", Object{{"path", wordsSchema()}}},
				{"required", []any{"path"}},
				{"additionalProperties", false},
			}
		},
		limits:  (*Question).textLimits,
		cleared: Object{},
		secret:  true,
	}
}
