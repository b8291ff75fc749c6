package schema

func init() {
	register(kind{
		name:    "pushback",
		purpose: "The person's approach beside the agent's.",
		shape:   ShapeOne,
		rules:   choiceRules,
		keys:    []key{optionsKey, allowOtherKey, recommendedKey, {"user_position", "the option that the person proposed"}},
		read:    readPushback,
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
	q.recommendFirst(q.words().Say("badge.instead"))
	q.RationaleTitle = q.words().Say("rationale.pushback")
	return nil
}
