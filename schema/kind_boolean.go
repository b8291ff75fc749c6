package schema

func init() {
	register(kind{
		name:  "boolean",
		shape: ShapeOne,
		read: func(q *Question, _ Object) []Fault {
			q.Options = plainOptions("Yes", "No")
			return nil
		},
	})
}
