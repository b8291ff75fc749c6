package schema

func init() {
	register(kind{
		name:    "date",
		purpose: "A day in the calendar.",
		shape:   ShapeText,
		read: func(q *Question, _ Object) []Fault {
			q.Format = "date"
			return nil
		},
	})
}
