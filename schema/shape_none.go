package schema

func init() {
	shapes[ShapeNone] = shape{
		answerSchema: func(*Question) Object { return Object{{"not", Object{}}} },
		cleared:      "",
		displayOnly:  true,
	}
}
