package schema

const choiceRules = `{"required": ["options"], "properties": {
	"options": {"type": "array", "minItems": 1},
	"allow_other": {"type": "boolean"}
}}`

func init() {
	register(kind{
		name:    "decision",
		purpose: "A choice that the agent has a view on.",
		shape:   ShapeOne,
		rules:   choiceRules,
		keys:    []key{optionsKey, allowOtherKey, recommendedKey},
		read: func(q *Question, _ Object) []Fault {
			q.recommendFirst(q.words().Say("badge.recommended"))
			return nil
		},
	})
}
