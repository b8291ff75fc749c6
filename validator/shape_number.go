package validator

import (
	"cmp"
	"encoding/json"

	"github.com/askform/askform/internal/measure"
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeNumber] = &shape{
		spell:      spellAsNumber,
		spellField: spellAsNumber,
		breaches:   (*question).checkNumber,
		bound:      numberBound,
		ask:        func(q *question) string { return q.words().Say("hint.number") },
		compare:    (*question).compareWritten,
		reading:    func(q *question, meaning string) string { return q.words().Number(meaning) },
	}
}

func spellAsNumber(q *question, answer any) (any, []fault) {
	if text, ok := answer.(string); ok {
		return q.spellTyped(text)
	}
	return answer, nil
}

// spellTyped reads a number by the habit of q's language. Its faults quote it as it was typed.
func (q *question) spellTyped(text string) (any, []fault) {
	value, faults := spellNumber(q.words().WithPoint(measure.Bare(text, q.Unit)), q.Integer)
	if _, unread := value.(string); !unread {
		return value, faults
	}
	for i := range faults {
		if faults[i].got != nil {
			faults[i].got = text
		}
	}
	return text, faults
}

func (q *question) checkNumber(value any) []fault {
	if text, isText := value.(string); isText && q.Unit != "" {
		rule := "is not a number in " + show(q.Unit) + ", and no other unit is converted"
		return []fault{{code: CodeWrongType, got: text, rule: rule, hint: q.words().Say("hint.unit", "unit", q.Unit)}}
	}
	if faults := q.checkWhole(value); faults != nil || q.Step == "" {
		return faults
	}
	from := cmp.Or(q.StepFrom, "0")
	steps := rational(value)
	steps.Sub(steps, rational(from)).Quo(steps, rational(q.Step))
	if steps.IsInt() {
		return nil
	}
	rule := "lies between two steps of " + string(q.Step) + ", which count from " + string(from)
	return []fault{{code: CodeOffStep, got: value, rule: rule, hint: measure.StepHint(q.Question)}}
}

// numberBound need not be an answer itself: "above": 0 suits a question whose minimum is 1.
func numberBound(q *question, value any) (any, []fault) {
	var faults []fault
	if text, ok := value.(string); ok {
		value, faults = spellNumber(measure.Bare(text, q.Unit), false)
	}
	if _, ok := value.(json.Number); !ok && faults == nil {
		faults = []fault{{code: CodeWrongType, got: value, want: "number"}}
	}
	return value, faults
}
