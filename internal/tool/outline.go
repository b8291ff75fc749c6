package tool

import (
	"path"
	"slices"

	"github.com/askform/askform/internal/grammar"
	"github.com/askform/askform/schema"
)

// outliner cuts the form's schema down to types. Gemini wants one for every value, and takes no $ref.
type outliner struct {
	definitions schema.Object
}

// narrowed has the everyday types of the keys that the form's schema leaves open. Content is only ever
// text, since an app can read no file and no repository.
var narrowed = map[string]schema.Object{
	"type":      typed("string"), // The words name every kind.
	"content":   typed("string"),
	"default":   anyOf(typed("string"), typed("number"), listOf(typed("string"))),
	"in":        listOf(typed("string")),
	"not_in":    listOf(typed("string")),
	"above":     anyOf(typed("number"), typed("string")),
	"below":     anyOf(typed("number"), typed("string")),
	"suggested": anyOf(listOf(typed("string")), typed("object")),
	"accept":    listOf(typed("string")),
}

// questionKeys outlines the common keys, and then those that each kind describes.
func (o outliner) questionKeys(kinds []grammar.Kind) schema.Object {
	common := member(o.definitions, "question", "properties")
	keys := o.each(pick(common, questionKeys))
	for _, kind := range kinds {
		for _, key := range kind.Keys {
			switch {
			case keys.Has(key.Name):
			case common.Has(key.Name):
				keys.Set(key.Name, o.key(key.Name, member(common, key.Name)))
			default:
				own := member(o.definitions, string(kind.Name), "properties", key.Name)
				keys.Set(key.Name, o.key(key.Name, own))
			}
		}
	}
	return keys
}

func (o outliner) each(properties schema.Object) schema.Object {
	var outlines schema.Object
	for _, m := range properties {
		outlines.Set(m.Key, o.key(m.Key, m.Value.(schema.Object)))
	}
	return outlines
}

func (o outliner) key(name string, rules schema.Object) schema.Object {
	if outline, ok := narrowed[name]; ok {
		return outline
	}
	return o.value(rules)
}

func (o outliner) value(rules schema.Object) schema.Object {
	if reference, ok := rules.Get("$ref").(string); ok {
		return o.value(member(o.definitions, path.Base(reference)))
	}
	if names, ok := rules.Get("type").([]any); ok {
		return anyOf(mapped(names, typed)...)
	}
	switch name := rules.Get("type"); {
	case rules.Has("enum"):
		return append(typed("string"), schema.Member{Key: "enum", Value: rules.Get("enum")})
	case name == nil:
		return anyOf(mapped(rules.Get("anyOf").([]any), o.value)...)
	case name == "array":
		return listOf(o.value(member(rules, "items")))
	case rules.Has("properties"):
		isLeftOut := func(m schema.Member) bool { return slices.Contains(notWithin, m.Key) }
		return objectOf(o.each(slices.DeleteFunc(slices.Clone(member(rules, "properties")), isLeftOut)))
	default:
		return typed(name.(string))
	}
}

func typed(name string) schema.Object {
	return schema.Object{{Key: "type", Value: name}}
}

func listOf(items schema.Object) schema.Object {
	return append(typed("array"), schema.Member{Key: "items", Value: items})
}

func objectOf(properties schema.Object) schema.Object {
	return append(typed("object"), schema.Member{Key: "properties", Value: properties})
}

func anyOf(branches ...any) schema.Object {
	return schema.Object{{Key: "anyOf", Value: branches}}
}

func mapped[T any](entries []any, outline func(T) schema.Object) []any {
	outlines := make([]any, len(entries))
	for i, entry := range entries {
		outlines[i] = outline(entry.(T))
	}
	return outlines
}

// member panics on a key that is not there: the schema is the program's own.
func member(object schema.Object, keys ...string) schema.Object {
	for _, key := range keys {
		object = object.Get(key).(schema.Object)
	}
	return object
}

func pick(properties schema.Object, keys []string) schema.Object {
	var picked schema.Object
	for _, key := range keys {
		picked.Set(key, member(properties, key))
	}
	return picked
}
