package schema

func init() {
	register(kind{
		name:    "multi_select",
		purpose: "Any of several options.",
		shape:   ShapeMany,
		rules: `{"required": ["options"], "properties": {
			"options": {"type": "array", "minItems": 1},
			"allow_other": {"type": "boolean"},
			"list_style": {"enum": ["ordered", "unordered"]},
			"min_items": {"type": "integer", "minimum": 0},
			"max_items": {"type": "integer", "minimum": 1}
		}}`,
		keys: []key{optionsKey, allowOtherKey, {"min_items", "fewest picks"}, {"max_items", "most picks"}},
		read: readMultiSelect,
	})
}

func readMultiSelect(q *Question, def Object) []Fault {
	q.Style = def.text("list_style")
	q.MinItems, q.MaxItems = def.count("min_items"), def.count("max_items")
	choices := len(q.Options)
	if q.AllowOther {
		choices++
	}
	switch {
	case q.MaxItems > 0 && q.MinItems > q.MaxItems:
		return []Fault{{Path: "/min_items", Rule: "is larger than max_items"}}
	case len(q.Options) > 0 && q.MinItems > choices:
		return []Fault{{Path: "/min_items", Rule: "is larger than the number of options"}}
	}
	return nil
}
