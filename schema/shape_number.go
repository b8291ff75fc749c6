package schema

import (
	"strings"

	"github.com/askform/askform/internal/words"
)

func init() {
	shapes[ShapeNumber] = shape{answerSchema: (*Question).numberSchema, limits: (*Question).numberLimits, cleared: ""}
}

func (q *Question) numberSchema() Object {
	s := Object{{"type", "number"}}
	if q.Integer {
		s.Set("type", "integer")
	}
	if q.Minimum != "" {
		s.Set("minimum", q.Minimum)
	}
	if q.Maximum != "" {
		s.Set("maximum", q.Maximum)
	}
	return s
}

func (q *Question) numberLimits() string {
	low, high := string(q.Minimum), string(q.Maximum)
	bounds := ""
	switch {
	case low != "" && high != "":
		bounds = words.Say("limits.number.between", "low", low, "high", high)
	case low != "":
		bounds = words.Say("limits.number.least", "low", low)
	case high != "":
		bounds = words.Say("limits.number.most", "high", high)
	}
	if q.Integer {
		return strings.TrimSpace(words.Say("limits.number.whole") + " " + bounds)
	}
	return bounds
}
