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
		{"properties", Object{
			{"line", line}, {"end_line", line}, {"whole_file", Object{{"type", "boolean"}}},
			{"text", wordsSchema()}, {"suggestion", text},
			{"quote", text}, {"path", text}, {"file_line", line}, {"file_end_line", line},
		}},
		{"required", []any{"line"}},
		{"if", Object{{"required", []any{"suggestion"}}}},
		{"else", Object{{"required", []any{"text"}}}},
		{"additionalProperties", false},
	}
	comments := Object{{"type", "array"}, {"items", comment}}
	return Object{
		{"type", "object"},
		{"properties", Object{{"verdict", q.pickSchema()}, {"comments", comments}}},
		{"required", []any{"verdict"}},
		{"additionalProperties", false},
	}
}
