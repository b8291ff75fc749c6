package validator

import "github.com/askform/askform/schema"

func init() {
	shapes[schema.ShapeNumber] = &shape{
		spell:      spellAsNumber,
		spellField: spellAsNumber,
		breaches:   (*question).checkWhole,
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
	value, faults := spellNumber(q.words().WithPoint(text), q.Integer)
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
