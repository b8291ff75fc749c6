package schema

func init() {
	register(kind{
		name:  "confirm",
		shape: ShapeOne,
		rules: `{"required": ["consequences"], "properties": {
			"consequences": {"type": "array", "minItems": 1, "items": {
				"type": "object", "required": ["label"], "additionalProperties": false,
				"properties": {
					"label": {"$ref": "#/definitions/words"},
					"severity": {"type": "string"},
					"detail": {"type": "string"}
				}
			}}
		}}`,
		// Nothing may lean on the person, or answer for them.
		refuses: []string{"default", "inferred_from", "recommended"},
		read:    readConfirm,
	})
}

func readConfirm(q *Question, _ Object) []Fault {
	q.readItems("consequences", "severity")
	q.YesNo, q.ItemsTitle = true, "If approved"
	if len(q.Options) == 0 {
		q.Options = plainOptions("Approve", "Abort")
	}
	if len(q.Options) != 2 {
		return []Fault{{Path: "/options", Rule: "must hold exactly two: the one that approves, then the one that aborts"}}
	}
	return nil
}
