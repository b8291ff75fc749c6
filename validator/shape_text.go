package validator

import (
	"encoding/json"
	"strings"

	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeText] = &shape{
		spell: func(q *question, answer any) (any, []fault) {
			if text, ok := answer.(string); ok && q.Format == "date" {
				return spellDate(q.words(), text)
			}
			return spellText(answer), nil
		},
		breaches: func(q *question, value any) []fault {
			if faults := q.checkDay(value); faults != nil {
				return faults
			}
			return q.checkWhole(value)
		},
		bound: dateBound,
		ask: func(q *question) string {
			if q.Format == "date" {
				return q.words().Say("hint.date")
			}
			return q.words().Say("hint.answer")
		},
		mend:    (*question).trimmed,
		compare: (*question).compareWritten,
	}
}

// trimmed is for text, which is kept as typed unless only its outer spaces are in the way.
func (q *question) trimmed(value any) (any, bool) {
	text, _ := value.(string)
	trimmed := strings.TrimSpace(text)
	return trimmed, trimmed != text && q.checkWhole(trimmed) == nil
}

func (q *question) compareWritten(value any) (any, []fault) {
	if isEmpty(value) {
		return nil, []fault{{code: CodeBlank}}
	}
	return q.judge(value)
}

func spellText(value any) any {
	switch text := value.(type) {
	case json.Number:
		return string(text)
	case string:
		if strings.Contains(text, "\r") {
			return unixLines(text)
		}
	}
	return value
}

func unixLines(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}
