package declarations

import (
	"path"
	"slices"
	"strings"

	"github.com/askform/askform/schema"
)

// writer turns the keywords that the form's schema uses into types. Bounds and patterns have none.
type writer struct {
	definitions schema.Object
}

// declared has the names of the definitions that are not written out where they are used.
var declared = map[string]string{
	"anyKind": "Question", "question": "Column", "option": "Option", "content": "Content", "condition": "Condition",
}

func (w writer) declare(name string, rules schema.Object) string {
	return comment(rules) + "export type " + name + " = " + w.typeOf(rules) + ";\n"
}

func (w writer) typeOf(rules schema.Object) string {
	if reference, ok := rules.Get("$ref").(string); ok {
		if name, ok := declared[path.Base(reference)]; ok {
			return name
		}
		return w.typeOf(object(w.definitions, path.Base(reference)))
	}
	switch {
	case rules.Has("enum"):
		return union(list(rules, "enum"), schema.FormatJSON)
	case list(rules, "type") != nil:
		return union(list(rules, "type"), func(name any) string { return name.(string) })
	case !rules.Has("type") && rules.Has("anyOf"):
		return union(list(rules, "anyOf"), func(branch any) string { return w.typeOf(branch.(schema.Object)) })
	}
	switch name := rules.Get("type"); name {
	case nil:
		return "unknown"
	case "integer":
		return "number"
	case "array":
		return "ReadonlyArray<" + w.typeOf(object(rules, "items")) + ">"
	case "object":
		return w.objectType(rules)
	default:
		return name.(string)
	}
}

func (w writer) objectType(rules schema.Object) string {
	if !rules.Has("properties") {
		return "Record<string, " + w.typeOf(object(rules, "additionalProperties")) + ">"
	}
	var members strings.Builder
	for _, m := range object(rules, "properties") {
		mark := "?"
		if slices.Contains(list(rules, "required"), any(m.Key)) {
			mark = ""
		}
		inner := m.Value.(schema.Object)
		members.WriteString(comment(inner) + m.Key + mark + ": " + w.typeOf(inner) + ";\n")
	}
	body := "{\n  " + strings.ReplaceAll(strings.TrimSpace(members.String()), "\n", "\n  ") + "\n}"
	if !rules.Has("anyOf") {
		return body
	}
	// On an object, the schema uses anyOf only to ask for one of several keys.
	return body + " & (" + union(list(rules, "anyOf"), func(branch any) string {
		return "{ " + list(branch.(schema.Object), "required")[0].(string) + ": unknown }"
	}) + ")"
}

func union(entries []any, write func(any) string) string {
	types := make([]string, len(entries))
	for i, entry := range entries {
		types[i] = write(entry)
	}
	return strings.Join(types, " | ")
}

func comment(rules schema.Object) string {
	description, ok := rules.Get("description").(string)
	if !ok {
		return ""
	}
	return "/** " + strings.ReplaceAll(description, "*/", `*\/`) + " */\n"
}
