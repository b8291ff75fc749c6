package schema

func init() {
	register(kind{
		name:    "request",
		purpose: "A value that only the embedding app can supply.",
		shape:   ShapeValue,
		rules: `{"required": ["name", "schema"], "properties": {
			"name": {"$ref": "#/definitions/words"},
			"schema": {"type": "object"},
			"params": {"type": "object"}
		}}`,
		keys: []key{{"name", "the app's own control"}, {"schema", "JSON Schema"}, {"params", "for the control"}},
		read: func(q *Question, def Object) []Fault {
			q.Control, q.Params, q.Schema = def.text("name"), def.object("params"), def.object("schema")
			q.Fields = flatFields(q.Lang, q.Schema)
			return nil
		},
	})
}
