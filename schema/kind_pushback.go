package schema

func init() {
	register(kind{
		name:           "pushback",
		shape:          ShapeOne,
		rules:          choiceRules,
		badge:          "I'd suggest instead",
		rationaleTitle: "Why I'd push back",
		read:           readPushback,
	})
}

// readPushback puts the person's position ahead of any third way, so that it
// stands beside the recommendation.
func readPushback(q *Question, def Object) []Fault {
	position := def.text("user_position")
	for i := range q.Options {
		if q.Options[i].Value == position {
			q.Options[i].UserPosition = true
			moveToFront(q.Options, i)
			break
		}
	}
	return nil
}
