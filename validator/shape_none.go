package validator

import (
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeNone] = &shape{
		spell: func(_ *question, answer any) (any, []fault) {
			return nil, []fault{{code: CodeNotAnOption, got: answer, rule: "was given, but this question is display-only and takes no answer"}}
		},
		breaches: func(*question, any) []fault { return nil },
		ask:      func(*question) string { return words.Say("hint.nothing") },
	}
}
