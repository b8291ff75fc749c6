package schema

import (
	"strconv"
	"strings"
)

func init() {
	shapes[ShapeText] = shape{answerSchema: (*Question).textSchema, limits: (*Question).textLimits, cleared: ""}
}

// notInFormat is what checkers of formats let through: the year 0000, an address with
// no name, a scheme alone, and words with a colon in them. The spaces are spelt out
// because dialects differ on \s.
var notInFormat = map[string]string{
	"date":  "^0000",
	"email": "^@",
	"uri":   "^[^:]*:(//)?$|[\t-\r \u0085\u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff]",
}

func (q *Question) textSchema() Object {
	s := wordsSchema()
	setLimit(&s, "minLength", q.MinLength)
	setLimit(&s, "maxLength", q.MaxLength)
	if q.Format != "" {
		s.Set("format", q.Format)
	}
	if pattern := notInFormat[q.Format]; pattern != "" {
		s.Set("not", Object{{"pattern", pattern}})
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
		length = q.words().Say("limits.length.between", "low", low, "n", high)
	case q.MinLength > 0:
		length = q.words().Say("limits.length.least", "n", low)
	case q.MaxLength > 0:
		length = q.words().Say("limits.length.most", "n", high)
	}
	if q.Format == "date-time" {
		return strings.TrimSpace(q.words().Say("limits.date_time") + " " + length)
	}
	return length
}
