package schema

import "math/big"

func init() {
	register(kind{
		name:  "number",
		shape: ShapeNumber,
		rules: `{"properties": {"integer": {"type": "boolean"}}}`,
		keys:  []key{{"minimum", "inclusive"}, {"maximum", "inclusive"}, {"integer", "true for whole numbers"}},
		read:  readNumber,
	})
}

func readNumber(q *Question, def Object) []Fault {
	q.Minimum, q.Maximum = def.number("minimum"), def.number("maximum")
	q.Integer = def.Get("integer") == true
	low, high := rational(q.Minimum), rational(q.Maximum)
	if !q.Integer || low == nil || high == nil || low.Cmp(high) > 0 {
		return nil
	}
	floor := new(big.Int).Div(high.Num(), high.Denom())
	if new(big.Rat).SetInt(floor).Cmp(low) < 0 {
		return []Fault{{Path: "/integer", Rule: "cannot be met: no whole number lies between minimum and maximum"}}
	}
	return nil
}
