package schema

import (
	"cmp"
	"encoding/json"
	"math/big"
	"strings"
)

func init() {
	register(kind{
		name:    "number",
		purpose: "A number.",
		shape:   ShapeNumber,
		rules: `{"properties": {
			"minimum": {"type": "number"},
			"maximum": {"type": "number"},
			"integer": {"type": "boolean"},
			"unit": {"type": "string", "maxLength": 40},
			"step": {"type": "number", "exclusiveMinimum": 0},
			"exclusive_minimum": {"type": "number"},
			"exclusive_maximum": {"type": "number"}
		}}`,
		keys: []key{
			{"minimum", "inclusive"},
			{"maximum", "inclusive"},
			{"integer", "true for whole numbers"},
			{"unit", "such as kg"},
			{"step", "from minimum"},
		},
		read: readNumber,
	})
}

func readNumber(q *Question, def Object) []Fault {
	q.Minimum, q.MinimumExcluded = tighter(def.number("minimum"), def.number("exclusive_minimum"), +1)
	q.Maximum, q.MaximumExcluded = tighter(def.number("maximum"), def.number("exclusive_maximum"), -1)
	q.Integer, q.Unit = def.Get("integer") == true, strings.TrimSpace(def.text("unit"))
	q.readStep(def)
	if faults := q.checkRange(); faults != nil {
		return faults
	}
	return q.checkStep()
}

// readStep counts from the minimum, as HTML does. Where that comes to the same as counting from 0, StepFrom stays "".
func (q *Question) readStep(def Object) {
	q.Step = def.number("step")
	step, from := rational(q.Step), rational(def.number("minimum"))
	if step != nil && from != nil && !from.Quo(from, step).IsInt() {
		q.StepFrom = def.number("minimum")
	}
}

// checkStep holds some step to lie within the bounds. Only an excluded minimum can be passed over.
func (q *Question) checkStep() []Fault {
	step, low, high := rational(q.Step), rational(q.Minimum), rational(q.Maximum)
	switch {
	case step == nil:
		return nil
	case q.Integer && q.StepFrom != "" && !rational(q.StepFrom).IsInt():
		return []Fault{{Path: "/step", Rule: "counts from minimum, which must then be a whole number too"}}
	case high == nil || !q.MinimumExcluded:
		return nil
	}
	from := rational(cmp.Or(q.StepFrom, "0"))
	steps := new(big.Rat).Sub(low, from)
	steps.Quo(steps, step)
	first := new(big.Rat).SetInt(new(big.Int).Div(steps.Num(), steps.Denom()))
	first.Add(first, big.NewRat(1, 1)).Mul(first, step).Add(first, from)
	if order := first.Cmp(high); order > 0 || order == 0 && q.MaximumExcluded {
		return []Fault{{Path: "/step", Rule: "cannot be met: no step lies within the bounds"}}
	}
	return nil
}

func (q *Question) checkRange() []Fault {
	low, high := rational(q.Minimum), rational(q.Maximum)
	if low == nil || high == nil {
		return nil
	}
	lowKey, highKey := boundKey("minimum", q.MinimumExcluded), boundKey("maximum", q.MaximumExcluded)
	if (q.MinimumExcluded || q.MaximumExcluded) && low.Cmp(high) >= 0 {
		return []Fault{{Path: "/" + lowKey, Rule: "must be smaller than " + highKey}}
	}
	if !q.Integer || low.Cmp(high) > 0 { // The validator holds minimum to maximum on every kind.
		return nil
	}
	largest := new(big.Int).Div(high.Num(), high.Denom())
	if q.MaximumExcluded && high.IsInt() {
		largest.Sub(largest, big.NewInt(1))
	}
	if order := new(big.Rat).SetInt(largest).Cmp(low); order < 0 || order == 0 && q.MinimumExcluded {
		return []Fault{{Path: "/integer", Rule: "cannot be met: no whole number lies between " + lowKey + " and " + highKey}}
	}
	return nil
}

// tighter picks, of two bounds on one side, the one that lets less through.
// inward is +1 for lower bounds, and -1 for upper ones.
func tighter(inclusive, exclusive json.Number, inward int) (bound json.Number, excluded bool) {
	if exclusive == "" || inclusive != "" && rational(inclusive).Cmp(rational(exclusive)) == inward {
		return inclusive, false
	}
	return exclusive, true
}

func boundKey(key string, excluded bool) string {
	if excluded {
		return "exclusive_" + key
	}
	return key
}
