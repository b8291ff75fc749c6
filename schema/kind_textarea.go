package schema

func init() {
	register(kind{
		name:    "textarea",
		purpose: "Several lines of text.",
		shape:   ShapeText,
		rules:   textRules,
		keys:    textKeys,
		read:    readText,
	})
}
