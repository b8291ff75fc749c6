package schema

import (
	"encoding/json"
	"math/big"
)

func init() {
	register(kind{
		name:    "number",
		purpose: "A number.",
		shape:   ShapeNumber,
		rules: `{"properties": {
			"integer": {"type": "boolean"},
			"exclusive_minimum": {"type": "number"},
			"exclusive_maximum": {"type": "number"}
		}}`,
		keys: []key{{"minimum", "inclusive"}, {"maximum", "inclusive"}, {"integer", "true for whole numbers"}},
		read: readNumber,
	})
}

func readNumber(q *Question, def Object) []Fault {
	q.Minimum, q.MinimumExcluded = tighter(def.number("minimum"), def.number("exclusive_minimum"), +1)
	q.Maximum, q.MaximumExcluded = tighter(def.number("maximum"), def.number("exclusive_maximum"), -1)
	q.Integer = def.Get("integer") == true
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
