package schema

import "github.com/askform/askform/internal/words"

func init() {
	register(kind{
		name:  "boolean",
		shape: ShapeOne,
		read: func(q *Question, _ Object) []Fault {
			q.Options = []Option{{Value: "Yes", Label: words.Say("boolean.yes")}, {Value: "No", Label: words.Say("boolean.no")}}
			q.YesNo = true
			return nil
		},
	})
}
