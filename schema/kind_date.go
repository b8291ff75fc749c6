package schema

func init() {
	register(kind{
		name:  "date",
		shape: ShapeText,
		read: func(q *Question, _ Object) []Fault {
			q.Format = "date"
			return nil
		},
	})
}
