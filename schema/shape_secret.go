package schema

func init() {
	shapes[ShapeSecret] = shape{
		answerSchema: func(*Question) Object {
			return Object{
				{"type", "object"},
				{"properties", Object{{"path", wordsSchema()}, {"given", Object{{"const", true}}}}},
				{"minProperties", 1},
				{"maxProperties", 1},
				{"additionalProperties", false},
			}
		},
		limits:  (*Question).textLimits,
		cleared: Object{},
		secret:  true,
	}
}
