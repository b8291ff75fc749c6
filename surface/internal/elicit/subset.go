package elicit

import (
	"fmt"
	"slices"

	"github.com/askform/askform/schema"
)

// The keywords that MCP or ACP defines, by where they stand.
var (
	annotations  = []string{"title", "description", "_meta", "$comment", "examples"}
	rootKeywords = []string{"type", "properties", "required", "$schema", "additionalProperties"}
	typeKeywords = map[string][]string{
		"string":  {"type", "default", "minLength", "maxLength", "format", "pattern", "enum", "enumNames", "oneOf"},
		"number":  {"type", "default", "minimum", "maximum"},
		"integer": {"type", "default", "minimum", "maximum"},
		"boolean": {"type", "default"},
		"array":   {"type", "default", "minItems", "maxItems", "uniqueItems", "items"},
	}
	itemKeywords   = []string{"type", "enum", "anyOf"}
	optionKeywords = []string{"const"}
	formats        = []any{"email", "uri", "date", "date-time"}
)

// subset returns a requested schema without its nulls and its dialect, or names
// the first thing in it that the protocols do not define.
func subset(value any) (schema.Object, error) {
	root, err := keywords(value, "requestedSchema", rootKeywords)
	if err != nil {
		return nil, err
	}
	if kind := root.Get("type"); kind != nil && kind != "object" {
		return nil, fmt.Errorf(`requestedSchema: the type must be "object", not %s`, schema.FormatJSON(kind))
	}
	if _, isFlag := root.Get("additionalProperties").(bool); !isFlag && root.Has("additionalProperties") {
		return nil, outside("requestedSchema", "a schema for additionalProperties")
	}
	given, ok := root.Get("properties").(schema.Object)
	if !ok && root.Has("properties") {
		return nil, fmt.Errorf("requestedSchema: properties must be an object")
	}
	properties, names := schema.Object{}, map[any]bool{}
	for _, m := range given {
		property, err := propertySubset(m.Value, "property "+schema.FormatJSON(m.Key))
		if err != nil {
			return nil, err
		}
		if names[m.Key] {
			return nil, fmt.Errorf("property %s is given more than once", schema.FormatJSON(m.Key))
		}
		properties, names[m.Key] = append(properties, schema.Member{Key: m.Key, Value: property}), true
	}
	required, ok := root.Get("required").([]any)
	if !ok && root.Has("required") {
		return nil, fmt.Errorf("requestedSchema: required must be a list of names")
	}
	for _, name := range required {
		if text, ok := name.(string); !ok || !names[text] {
			return nil, fmt.Errorf("requestedSchema: %s is required, but is not a property", schema.FormatJSON(name))
		}
	}
	root.Set("properties", properties)
	return slices.DeleteFunc(root, func(m schema.Member) bool { return m.Key == "$schema" }), nil
}

func propertySubset(value any, where string) (schema.Object, error) {
	given, _ := value.(schema.Object)
	kind, _ := given.Get("type").(string)
	if typeKeywords[kind] == nil && given.Get("type") != nil {
		return nil, outside(where, "the type "+schema.FormatJSON(given.Get("type")))
	}
	allowed := typeKeywords[kind]
	if allowed == nil {
		allowed = typeKeywords["string"]
	}
	property, err := keywords(value, where, allowed)
	switch {
	case err != nil:
		return nil, err
	case kind == "":
		return nil, outside(where, `a property without a "type"`)
	case property.Has("format") && !slices.Contains(formats, any(textOf(property, "format"))):
		return nil, outside(where, "the format "+schema.FormatJSON(property.Get("format")))
	case kind != "array":
		return property, optionSubset(property, where, "oneOf")
	}
	items, err := keywords(property.Get("items"), where+", items", itemKeywords)
	switch {
	case err != nil:
		return nil, err
	case items.Has("type") && items.Get("type") != "string":
		return nil, outside(where, "a list of the type "+schema.FormatJSON(items.Get("type")))
	case !items.Has("enum") && !items.Has("anyOf"):
		return nil, outside(where, `a list whose "items" have no "enum" or "anyOf"`)
	}
	err = optionSubset(items, where, "anyOf")
	property.Set("items", items)
	return property, err
}

// optionSubset checks the options of a choice, and tidies them in place.
func optionSubset(choice schema.Object, where, titledKey string) error {
	for _, key := range []string{"enum", titledKey} {
		if !choice.Has(key) {
			continue
		}
		options, _ := choice.Get(key).([]any)
		if len(options) == 0 {
			return fmt.Errorf("%s: %q must be a list of one or more options", where, key)
		}
		for i, value := range options {
			if key == titledKey {
				option, err := keywords(value, where+", "+key, optionKeywords)
				if err != nil {
					return err
				}
				options[i], value = option, option.Get("const")
			}
			if _, ok := value.(string); !ok {
				return outside(where, fmt.Sprintf("the %q value %s, which is not a string,", key, schema.FormatJSON(value)))
			}
		}
	}
	return nil
}

// keywords reads null as absent, as ACP does.
func keywords(value any, where string, allowed []string) (schema.Object, error) {
	given, ok := value.(schema.Object)
	if !ok {
		return nil, fmt.Errorf("%s: expected an object, got %.80s", where, schema.FormatJSON(value))
	}
	object := schema.Object{}
	for _, m := range given {
		switch {
		case m.Value == nil:
		case m.Key == "$ref":
			return nil, fmt.Errorf(`%s: "$ref" is outside the elicitation subset, and references are never followed`, where)
		case !slices.Contains(allowed, m.Key) && !slices.Contains(annotations, m.Key):
			return nil, outside(where, "the keyword "+schema.FormatJSON(m.Key))
		case object.Has(m.Key):
			return nil, fmt.Errorf("%s: %q is given more than once", where, m.Key)
		default:
			object = append(object, m)
		}
	}
	return object, nil
}

func outside(where, what string) error {
	return fmt.Errorf("%s: %s is outside the elicitation subset", where, what)
}

func textOf(object schema.Object, key string) string {
	text, _ := object.Get(key).(string)
	return text
}
