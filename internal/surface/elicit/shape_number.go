package elicit

import (
	"encoding/json"
	"math/big"

	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeNumber] = shape{
		write: func(w *writer, q *schema.Question, f field) { w.add(w.numberField(q, f)) },
		read:  asGiven,
	}
}

func (w *writer) numberField(q *schema.Question, f field) field {
	if w.Basic {
		if start, ok := f.start.(json.Number); ok {
			f.start = w.Number(string(start))
		}
		return f
	}
	// Neither protocol has exclusive bounds. A dialog lets the bound itself through,
	// its description says otherwise, and the validator refuses it.
	low, high := q.Minimum, q.Maximum
	f.kind = "number"
	if q.Integer {
		// ACP's bounds for an integer are 64-bit integers, and are not written 1.0.
		f.kind, low, high = "integer", whole64(low, true, q.MinimumExcluded), whole64(high, false, q.MaximumExcluded)
		if start, ok := f.start.(json.Number); ok {
			f.start = whole64(start, true, false)
			if f.start == json.Number("") {
				f.start, f.required = nil, false
			}
		}
	}
	if low != "" {
		f.rules.Set("minimum", low)
	}
	if high != "" {
		f.rules.Set("maximum", high)
	}
	return f
}

// whole64 returns the nearest whole number up or down from n, which is n itself
// only if that is not excluded. It returns "" if 64 bits cannot hold the result.
func whole64(n json.Number, up, excluded bool) json.Number {
	r, ok := new(big.Rat).SetString(string(n))
	if !ok {
		return ""
	}
	whole := new(big.Int).Div(r.Num(), r.Denom())
	switch {
	case up && (excluded || !r.IsInt()):
		whole.Add(whole, big.NewInt(1))
	case !up && excluded && r.IsInt():
		whole.Sub(whole, big.NewInt(1))
	}
	if !whole.IsInt64() {
		return ""
	}
	return json.Number(whole.String())
}
