package schema

import (
	"strconv"
	"strings"

	"github.com/askform/askform/internal/words"
)

func init() {
	shapes[ShapeText] = shape{answerSchema: (*Question).textSchema, limits: (*Question).textLimits, cleared: ""}
}

func (q *Question) textSchema() Object {
	s := wordsSchema()
	setLimit(&s, "minLength", q.MinLength)
	setLimit(&s, "maxLength", q.MaxLength)
	if q.Format != "" {
		s.Set("format", q.Format)
	}
	// Checkers of formats let the year 0000 through, and an address with no name.
	if start := map[string]string{"date": "^0000", "email": "^@"}[q.Format]; start != "" {
		s.Set("not", Object{{"pattern", start}})
	}
	if q.Pattern != "" {
		s.Set("allOf", []any{Object{{"pattern", q.Pattern}}})
	}
	return s
}

func (q *Question) textLimits() string {
	low, high := strconv.Itoa(q.MinLength), strconv.Itoa(q.MaxLength)
	length := ""
	switch {
	case q.MinLength > 0 && q.MaxLength > 0:
		length = words.Say("limits.length.between", "low", low, "n", high)
	case q.MinLength > 0:
		length = words.Say("limits.length.least", "n", low)
	case q.MaxLength > 0:
		length = words.Say("limits.length.most", "n", high)
	}
	if q.Format == "date-time" {
		return strings.TrimSpace(words.Say("limits.date_time") + " " + length)
	}
	return length
}
