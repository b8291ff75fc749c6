package schema

import "slices"

const textRules = `{"properties": {
	"min_length": {"type": "integer", "minimum": 0},
	"pattern": {"type": "string"},
	"format": {"enum": ["email", "uri", "date-time"]},
	"path_kind": {"enum": ["file", "directory", "either"]},
	"path_options": {"type": "array", "items": {"$ref": "#/definitions/words"}}
}}`

var textKeys = []key{
	{"min_length", "characters"},
	{"max_length", "characters"},
	{"pattern", "RE2, unanchored; explain it in help_text"},
	{"format", "email|uri|date-time"},
}

func init() {
	register(kind{
		name: "text_input", purpose: "A line of text.", shape: ShapeText, rules: textRules, read: readText,
		keys: slices.Concat(textKeys, []key{
			{"path_kind", "file|directory|either: completes a path"},
			{"path_options", "paths to offer"},
		}),
	})
}

func readText(q *Question, def Object) []Fault {
	q.MinLength, q.MaxLength = def.count("min_length"), def.count("max_length")
	q.Pattern, q.Format = def.text("pattern"), def.text("format")
	q.PathKind, q.PathOptions = def.text("path_kind"), texts(def.Get("path_options"))
	if q.PathKind == "" && len(q.PathOptions) > 0 {
		q.PathKind = "either"
	}
	if q.MaxLength > 0 && q.MinLength > q.MaxLength {
		return []Fault{{Path: "/min_length", Rule: "is larger than max_length"}}
	}
	return nil
}
