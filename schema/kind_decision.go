package schema

const choiceRules = `{"required": ["options"], "properties": {
	"options": {"type": "array", "minItems": 1},
	"allow_other": {"type": "boolean"}
}}`

func init() {
	register(kind{name: "decision", shape: ShapeOne, rules: choiceRules, badge: "Recommended"})
}
