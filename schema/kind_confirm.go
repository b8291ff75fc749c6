package schema

func init() {
	register(kind{
		name:    "confirm",
		purpose: "A go-ahead for a step that is hard to undo.",
		shape:   ShapeOne,
		rules: `{"required": ["consequences"], "properties": {
			"consequences": {"type": "array", "minItems": 1, "items": {
				"type": "object", "required": ["label"], "additionalProperties": false,
				"properties": {
					"label": {"$ref": "#/definitions/words"},
					"content": {"$ref": "#/definitions/content"},
					"severity": {"type": "string"},
					"detail": {"type": "string"}
				}
			}}
		}}`,
		keys: []key{{"consequences", "[{label,severity?,detail?}]"}},
		// Nothing may lean on the person, or answer for them.
		refuses: []string{"default", "inferred_from", "recommended"},
		read:    readConfirm,
	})
}

func readConfirm(q *Question, _ Object) []Fault {
	q.readItems("consequences", "severity")
	q.YesNo, q.ItemsTitle = true, q.words().Say("confirm.consequences")
	if len(q.Options) == 0 {
		q.Options = []Option{
			{Value: "Approve", Label: q.words().Say("confirm.approve")},
			{Value: "Abort", Label: q.words().Say("confirm.abort")},
		}
	}
	if len(q.Options) != 2 {
		return []Fault{{Path: "/options", Rule: "must hold exactly two: the one that approves, then the one that aborts"}}
	}
	return nil
}
