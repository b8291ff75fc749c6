package schema

const textRules = `{"properties": {
	"min_length": {"type": "integer", "minimum": 0},
	"pattern": {"type": "string"},
	"format": {"enum": ["email", "uri", "date-time"]}
}}`

var textKeys = []key{{"min_length", "characters"}, {"max_length", "characters"}, {"pattern", "RE2, unanchored; explain it in help_text"}, {"format", "email|uri|date-time"}}

func init() {
	register(kind{name: "text_input", shape: ShapeText, rules: textRules, keys: textKeys, read: readText})
}

func readText(q *Question, def Object) []Fault {
	q.MinLength, q.MaxLength = def.count("min_length"), def.count("max_length")
	q.Pattern, q.Format = def.text("pattern"), def.text("format")
	if q.MaxLength > 0 && q.MinLength > q.MaxLength {
		return []Fault{{Path: "/min_length", Rule: "is larger than max_length"}}
	}
	return nil
}
