package schema

func init() {
	register(kind{name: "textarea", shape: ShapeText, rules: textRules, keys: textKeys, read: readText})
}
