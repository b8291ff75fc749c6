package schema

func init() {
	register(kind{
		name:    "boolean",
		purpose: "Yes or no.",
		shape:   ShapeOne,
		read: func(q *Question, _ Object) []Fault {
			q.Options = []Option{
				{Value: "Yes", Label: q.words().Say("boolean.yes")},
				{Value: "No", Label: q.words().Say("boolean.no")},
			}
			q.YesNo = true
			return nil
		},
	})
}
