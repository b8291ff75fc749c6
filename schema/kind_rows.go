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
		// The older kinds let these pass, as attune-forms does.
		refuses: []string{
			"options", "recommended", "user_position", "option_notes", "minimum", "maximum", "max_length",
			"progress_items",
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
