package schema

func init() {
	register(kind{
		name:    "review",
		purpose: "A verdict on a plan or a diff, with comments on its lines.",
		shape:   ShapeReview,
		rules:   `{"required": ["content"]}`,
		keys:    []key{{"content", "to approve, or comment on by line"}},
		// As on a confirm, nothing may lean on the person.
		refuses: []string{"default", "inferred_from", "recommended", "options"},
		read: func(q *Question, _ Object) []Fault {
			q.Options = []Option{{Value: Approve, Label: q.words().Say("review.approve")}, {Value: RequestChanges, Label: q.words().Say("review.request_changes")}}
			return nil
		},
	})
}
