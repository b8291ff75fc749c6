package schema

func init() {
	register(kind{
		name:    "triage",
		purpose: "A ruling on each of several items.",
		shape:   ShapeRulings,
		rules: `{"required": ["triage_items", "dispositions"], "properties": {
			"triage_items": {"type": "array", "minItems": 1, "items": {
				"type": "object", "required": ["label"], "additionalProperties": false,
				"properties": {
					"label": {"$ref": "#/definitions/words"},
					"content": {"$ref": "#/definitions/content"},
					"id": {"$ref": "#/definitions/id"},
					"detail": {"type": "string"},
					"tag": {"type": "string"}
				}
			}},
			"dispositions": {"type": "array", "minItems": 2, "items": {"$ref": "#/definitions/words"}},
			"suggested": {"type": "object"}
		}}`,
		keys: []key{
			{"triage_items", "[{label,id?,detail?}]"},
			{"dispositions", "[strings]"},
			{"suggested", "{item:disposition}"},
		},
		read: readTriage,
	})
}

func readTriage(q *Question, def Object) []Fault {
	dispositions := texts(def.Get("dispositions"))
	q.Options = plainOptions(dispositions...)
	q.readItems("triage_items", "tag")
	return append(
		distinct("triage_items", q.Items, itemKey),
		distinct("dispositions", dispositions, func(name string) string { return name })...,
	)
}
