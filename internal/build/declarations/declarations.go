// Package declarations writes a form's TypeScript types from its schema. The libraries for this pass over
// "if" and "propertyNames", with which the schema tells the kinds apart.
package declarations

import (
	"slices"
	"strings"

	"github.com/askform/askform/schema"
)

const header = "// Made from form.schema.json by `make bundle`. The validator adds the rules that span keys.\n"

// ofSomeKinds are the keys that the schema lets any kind have, and that mean something only to those that name them.
var ofSomeKinds = []string{
	"options", "option_notes", "recommended", "user_position", "minimum", "maximum", "max_length", "progress_items",
}

// columnKinds are those that the validator lets into a row.
var columnKinds = []schema.Kind{"text_input", "number", "date", "boolean", "single_select"}

// Write gives the text of form.d.ts.
func Write(formSchema schema.Object) string {
	definitions := object(formSchema, "definitions")
	w := writer{definitions}
	form := slices.Clone(object(definitions, "form"))
	form.Set("properties", merged(object(form, "properties"), object(formSchema, "properties")))

	parts := []string{
		header,
		w.declare("Form", form),
		"export type Question =" + unionOf(schema.Kinds()),
		"/** A field of `rows`. */\nexport type Column =" + unionOf(columnKinds),
		w.declare("Option", object(definitions, "option")),
		w.declare("Content", object(definitions, "content")),
		w.declare("Condition", object(definitions, "question", "properties", "show_if")),
	}
	for _, kind := range schema.Kinds() {
		parts = append(parts, w.declare(typeName(kind), wholeKind(definitions, kind)))
	}
	return strings.Join(parts, "\n")
}

// wholeKind gives one schema with the keys that a kind shares, and its own.
func wholeKind(definitions schema.Object, kind schema.Kind) schema.Object {
	common, own := object(definitions, "question"), object(definitions, string(kind))
	named := object(own, "properties")
	hasOptions := named.Has("options") || kind == "confirm" // Its two options are a rule of the validator's.
	properties := slices.DeleteFunc(merged(object(common, "properties"), named), func(m schema.Member) bool {
		isMeant := named.Has(m.Key) || !slices.Contains(ofSomeKinds, m.Key) ||
			hasOptions && strings.HasPrefix(m.Key, "option")
		return !isMeant || !slices.Contains(list(object(own, "propertyNames"), "enum"), any(m.Key))
	})
	properties.Set("type", schema.Object{{Key: "enum", Value: []any{string(kind)}}})
	properties.Set("show_if", schema.Object{{Key: "$ref", Value: "condition"}})
	return schema.Object{
		{Key: "description", Value: own.Get("description")},
		{Key: "type", Value: "object"},
		{Key: "properties", Value: properties},
		{Key: "required", Value: slices.Concat(list(common, "required"), list(own, "required"))},
		{Key: "anyOf", Value: common.Get("anyOf")},
	}
}

// merged lays the tighter rules for some properties over the rest.
func merged(properties, tighter schema.Object) schema.Object {
	all := slices.Clone(properties)
	for _, property := range tighter {
		rules := slices.Clone(object(properties, property.Key))
		for _, rule := range property.Value.(schema.Object) {
			rules.Set(rule.Key, rule.Value)
		}
		all.Set(property.Key, rules)
	}
	return all
}

// typeName gives TextInputQuestion for text_input.
func typeName(kind schema.Kind) string {
	var name strings.Builder
	for word := range strings.SplitSeq(string(kind), "_") {
		name.WriteString(strings.ToUpper(word[:1]) + word[1:])
	}
	return name.String() + "Question"
}

func unionOf(kinds []schema.Kind) string {
	var union strings.Builder
	for _, kind := range kinds {
		union.WriteString("\n  | " + typeName(kind))
	}
	return union.String() + ";\n"
}

// object gives nil for a key that is absent.
func object(rules schema.Object, keys ...string) schema.Object {
	for _, key := range keys {
		rules, _ = rules.Get(key).(schema.Object)
	}
	return rules
}

func list(rules schema.Object, key string) []any {
	entries, _ := rules.Get(key).([]any)
	return entries
}
