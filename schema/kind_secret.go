package schema

func init() {
	register(kind{
		name:    "secret",
		shape:   ShapeSecret,
		rules:   `{"properties": {"min_length": {"type": "integer", "minimum": 0}, "pattern": {"type": "string"}}}`,
		keys:    textKeys[:3],
		refuses: []string{"default", "inferred_from"},
		read:    readText,
	})
}
