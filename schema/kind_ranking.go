package schema

func init() {
	register(kind{
		name:    "ranking",
		purpose: "Options to put in order.",
		shape:   ShapeOrder,
		rules: `{"required": ["options"], "properties": {
			"options": {"type": "array", "minItems": 2},
			"top_n": {"type": "integer", "minimum": 1},
			"suggested": {"type": "array"}
		}}`,
		keys:    []key{optionsKey, {"top_n", "how many to rank"}, {"suggested", "[options], best first"}},
		refuses: []string{"default", "inferred_from"},
		read:    readRanking,
	})
}

func readRanking(q *Question, def Object) []Fault {
	top := def.count("top_n")
	if top == 0 {
		top = len(q.Options)
	}
	q.MinItems, q.MaxItems = top, top
	if len(q.Options) > 0 && top > len(q.Options) {
		return []Fault{{Path: "/top_n", Rule: "is larger than the number of options"}}
	}
	return nil
}
