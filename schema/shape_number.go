package schema

import "strings"

func init() {
	shapes[ShapeNumber] = shape{answerSchema: (*Question).numberSchema, limits: (*Question).numberLimits, cleared: ""}
}

func (q *Question) numberSchema() Object {
	s := Object{{"type", "number"}}
	if q.Integer {
		s.Set("type", "integer")
	}
	switch {
	case q.MinimumExcluded:
		s.Set("exclusiveMinimum", q.Minimum)
	case q.Minimum != "":
		s.Set("minimum", q.Minimum)
	}
	switch {
	case q.MaximumExcluded:
		s.Set("exclusiveMaximum", q.Maximum)
	case q.Maximum != "":
		s.Set("maximum", q.Maximum)
	}
	if q.Step != "" && q.StepFrom == "" { // JSON Schema can count only from 0.
		s.Set("multipleOf", q.Step)
	}
	return s
}

func (q *Question) numberLimits() string {
	limits := q.numberRange()
	if q.Integer {
		limits = q.words().Say("limits.number.whole") + " " + limits
	}
	if q.Step != "" {
		step := q.words().Number(string(q.Step))
		limits = strings.TrimSpace(limits) + " " + q.words().Say("limits.number.step", "step", step)
	}
	return strings.TrimSpace(limits)
}

func (q *Question) numberRange() string {
	low, high := q.words().Number(string(q.Minimum)), q.words().Number(string(q.Maximum))
	switch {
	case q.MinimumExcluded && q.MaximumExcluded:
		return q.words().Say("limits.number.above_below", "low", low, "high", high)
	case q.MinimumExcluded && high != "":
		return q.words().Say("limits.number.above_most", "low", low, "high", high)
	case q.MaximumExcluded && low != "":
		return q.words().Say("limits.number.least_below", "low", low, "high", high)
	case q.MinimumExcluded:
		return q.words().Say("limits.number.above", "low", low)
	case q.MaximumExcluded:
		return q.words().Say("limits.number.below", "high", high)
	case low != "" && high != "":
		return q.words().Say("limits.number.between", "low", low, "high", high)
	case low != "":
		return q.words().Say("limits.number.least", "low", low)
	case high != "":
		return q.words().Say("limits.number.most", "high", high)
	}
	return ""
}
