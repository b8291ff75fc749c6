package schema

func init() {
	register(kind{
		name:    "secret",
		purpose: "A token or a password, which stays out of the chat.",
		shape:   ShapeSecret,
		rules:   `{"properties": {"min_length": {"type": "integer", "minimum": 0}, "pattern": {"type": "string"}}}`,
		keys:    textKeys[:3],
		refuses: []string{"default", "inferred_from"},
		read:    readText,
	})
}
