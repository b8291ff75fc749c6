package schema

import "encoding/json"

// The verdicts of a review.
const (
	Approve        = "approve"
	RequestChanges = "request_changes"
)

func init() {
	shapes[ShapeReview] = shape{answerSchema: (*Question).reviewSchema, cleared: Object{}}
}

// reviewSchema cannot say that a line must be one of the content's.
func (q *Question) reviewSchema() Object {
	line, text := Object{{"type", "integer"}, {"minimum", json.Number("1")}}, Object{{"type", "string"}}
	comment := Object{
		{"type", "object"},
		{"properties", Object{{"line", line}, {"end_line", line}, {"text", wordsSchema()}, {"quote", text}, {"path", text}, {"file_line", line}}},
		{"required", []any{"line", "text"}},
		{"additionalProperties", false},
	}
	return Object{
		{"type", "object"},
		{"properties", Object{{"verdict", q.pickSchema()}, {"comments", Object{{"type", "array"}, {"items", comment}}}}},
		{"required", []any{"verdict"}},
		{"additionalProperties", false},
	}
}
