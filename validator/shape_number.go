package validator

import (
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeNumber] = &shape{
		spell: func(q *question, answer any) (any, []fault) {
			if text, ok := answer.(string); ok {
				return spellNumber(text, q.Integer)
			}
			return answer, nil
		},
		breaches: (*question).checkWhole,
		ask:      func(*question) string { return words.Say("hint.number") },
		compare:  (*question).compareWritten,
	}
}
