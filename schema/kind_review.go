package schema

func init() {
	register(kind{
		name:    "review",
		purpose: "A verdict on a plan or a diff, with comments on its lines.",
		shape:   ShapeReview,
		rules: `{"required": ["content"], "properties": {
			"previous": {"type": "object", "additionalProperties": false, "properties": {
				"request_id": {"$ref": "#/definitions/words"},
				"content": {"$ref": "#/definitions/content"},
				"comments": {"type": "array", "items": {
					"type": "object", "required": ["line"], "additionalProperties": false,
					"properties": {
						"line": {"type": "integer", "minimum": 1},
						"end_line": {"type": "integer", "minimum": 1},
						"whole_file": {"type": "boolean"},
						"text": {"type": "string"},
						"suggestion": {"type": "string"},
						"quote": {"type": "string"},
						"path": {"type": "string"},
						"file_line": {"type": "integer"},
						"file_end_line": {"type": "integer"}
					}
				}}
			}}
		}}`,
		keys: []key{
			{"content", "to approve, or comment on by line"},
			{"previous", "last round: {request_id} or {content,comments}"},
		},
		// As on a confirm, nothing may lean on the person.
		refuses: []string{"default", "inferred_from", "recommended", "options"},
		read:    readReview,
	})
}

// Previous is the last round of a review.
type Previous struct {
	// RequestID names the round in the inbox, which fills in the rest. Elsewhere there is no Content.
	RequestID string
	Content   Content
	Comments  []any // as in an answer, on the lines of Content
	// Recorded is set only by the inbox, for a round from its own records. Otherwise the round is as
	// the agent tells it, and what it shows as unchanged may be new to the person.
	Recorded bool
	// Of a recorded round, Unsent has the comments that were never sent, and Viewed the
	// paths of the files that the person marked as viewed and that have not changed since.
	Unsent []any
	Viewed []string
}

func readReview(q *Question, def Object) []Fault {
	q.Options = []Option{
		{Value: Approve, Label: q.words().Say("review.approve")},
		{Value: RequestChanges, Label: q.words().Say("review.request_changes")},
	}
	if !def.Has("previous") {
		return nil
	}
	given := def.object("previous")
	q.Previous = &Previous{
		RequestID: given.text("request_id"),
		Content:   ReadContent(given),
		Comments:  given.list("comments"),
	}
	if given.Has("request_id") == given.Has("content") || given.Has("request_id") && given.Has("comments") {
		return []Fault{{Path: "/previous", Rule: `must be {"request_id": …} or {"content": …, "comments": […]}`}}
	}
	return nil
}
