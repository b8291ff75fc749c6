package schema

func init() {
	register(kind{
		name:    "rows",
		purpose: "A list that the person adds to, with the same fields in each row.",
		shape:   ShapeRows,
		rules: `{"required": ["fields"], "properties": {
			"fields": {"type": "array", "minItems": 1, "maxItems": 20, "items": {"$ref": "#/definitions/question"}},
			"min_items": {"type": "integer", "minimum": 0, "maximum": 100},
			"max_items": {"type": "integer", "minimum": 1}
		}}`,
		keys: []key{
			{"fields", "[questions]: text_input|number|date|boolean|single_select"},
			{"min_items", "rows"},
			{"max_items", "rows"},
		},
		read: readRows,
	})
}

func readRows(q *Question, def Object) []Fault {
	q.MinItems, q.MaxItems = def.count("min_items"), def.count("max_items")
	if q.MaxItems > 0 && q.MinItems > q.MaxItems {
		return []Fault{{Path: "/min_items", Rule: "is larger than max_items"}}
	}
	return nil
}
