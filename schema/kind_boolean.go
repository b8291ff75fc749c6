package schema

func init() {
	register(kind{
		name:  "boolean",
		shape: ShapeOne,
		read: func(q *Question, _ Object) []Fault {
			q.Options, q.YesNo = plainOptions("Yes", "No"), true
			return nil
		},
	})
}
