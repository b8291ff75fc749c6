package schema

func init() {
	register(kind{
		name:  "single_select",
		shape: ShapeOne,
		rules: `{"required": ["options"], "properties": {
			"options": {"type": "array", "minItems": 1},
			"allow_other": {"type": "boolean"},
			"list_style": {"enum": ["ordered", "unordered"]}
		}}`,
		read: func(q *Question, def Object) []Fault {
			q.Style = def.text("list_style")
			return nil
		},
	})
}
