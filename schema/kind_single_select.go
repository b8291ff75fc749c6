package schema

func init() {
	register(kind{
		name:    "single_select",
		purpose: "One of several options.",
		shape:   ShapeOne,
		rules: `{"required": ["options"], "properties": {
			"options": {"type": "array", "minItems": 1},
			"allow_other": {"type": "boolean"},
			"list_style": {"enum": ["ordered", "unordered"]}
		}}`,
		keys: []key{optionsKey, allowOtherKey, recommendedKey},
		read: func(q *Question, def Object) []Fault {
			q.Style = def.text("list_style")
			q.recommend(q.words().Say("badge.recommended")) // The list's order may mean something.
			return nil
		},
	})
}
