package validator

import "github.com/askform/askform/schema"

func init() {
	shapes[schema.ShapeNone] = &shape{
		spell: func(_ *question, answer any) (any, []fault) {
			const rule = "was given, but this question is display-only and takes no answer"
			return nil, []fault{{code: CodeNotAnOption, got: answer, rule: rule}}
		},
		breaches: func(*question, any) []fault { return nil },
		ask:      func(q *question) string { return q.words().Say("hint.nothing") },
	}
}
