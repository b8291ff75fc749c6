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
	refused := notInFormat[q.Format]
	if q.Earliest != "" {
		refused += "|" + daysBefore(q.Earliest)
	}
	if q.Latest != "" {
		refused += "|" + daysAfter(q.Latest)
	}
	if refused != "" {
		s.Set("not", Object{{"pattern", refused}})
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
	switch q.Format {
	case "date-time":
		return strings.TrimSpace(q.words().Say("limits.date_time") + " " + length)
	case "date":
		return strings.TrimSpace(q.dateLimits() + " " + length)
	}
	return length
}
