package schema

import (
	"encoding/json"
	"strconv"
	"strings"
)

func init() {
	shapes[ShapeFiles] = shape{
		answerSchema: (*Question).filesSchema,
		limits:       (*Question).filesLimits,
		cleared:      []any{},
		takesFiles:   true,
	}
}

// filesSchema leaves Accept to the validator, since it spans two keys and ignores letter case.
func (q *Question) filesSchema() Object {
	size := Object{{"type", "integer"}, {"minimum", json.Number("0")}}
	setLimit(&size, "maximum", q.MaxBytes)
	file := Object{
		{"type", "object"},
		{"properties", Object{
			{"name", wordsSchema()}, {"size", size}, {"media_type", wordsSchema()},
			{"sha256", Object{{"type", "string"}, {"pattern", "^[0-9a-f]{64}$"}}}, {"path", wordsSchema()},
		}},
		{"required", []any{"name", "size", "media_type"}},
		{"additionalProperties", false},
	}
	s := Object{{"type", "array"}, {"items", file}}
	setLimit(&s, "minItems", 1)
	setLimit(&s, "maxItems", q.MaxItems)
	return s
}

func (q *Question) filesLimits() string {
	limits := q.words().Say("limits.files", "n", strconv.Itoa(q.MaxItems), "size", q.words().Size(int64(q.MaxBytes)))
	if q.Accept == nil {
		return limits
	}
	return limits + " " + q.words().Say("limits.files.types", "types", strings.Join(q.Accept, ", "))
}
