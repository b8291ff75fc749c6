package schema

import (
	"strconv"
	"strings"
)

// Limits words the bounds on q's answer for a person, or returns "". It is the
// same on every surface.
func (q *Question) Limits() string {
	switch q.Shape {
	case ShapeText:
		length := between(limit(q.MinLength), limit(q.MaxLength),
			"{low} to {high} characters.", "At least {low} characters.", "Up to {high} characters.")
		if q.Format == "date-time" {
			return strings.TrimSpace("Such as 2027-03-15T09:30:00Z. " + length)
		}
		return length
	case ShapeNumber:
		bounds := between(string(q.Minimum), string(q.Maximum), "From {low} to {high}.", "{low} or more.", "{high} or less.")
		if q.Integer {
			return strings.TrimSpace("A whole number. " + bounds)
		}
		return bounds
	case ShapeMany:
		if q.MinItems > 0 && q.MinItems == q.MaxItems {
			return "Choose " + limit(q.MinItems) + "."
		}
		return between(limit(q.MinItems), limit(q.MaxItems), "Choose {low} to {high}.", "Choose at least {low}.", "Choose up to {high}.")
	case ShapeOrder:
		if q.MaxItems < len(q.Options) {
			return "Best first; only the top " + limit(q.MaxItems) + " will be sent."
		}
		return "Best first."
	}
	return ""
}

// between words a pair of limits, where "" is none.
func between(low, high, both, atLeast, atMost string) string {
	wording := both
	switch {
	case low == "" && high == "":
		return ""
	case high == "":
		wording = atLeast
	case low == "":
		wording = atMost
	}
	return strings.NewReplacer("{low}", low, "{high}", high).Replace(wording)
}

// limit writes a count for between.
func limit(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}
