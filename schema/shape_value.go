package schema

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/words"
)

func init() {
	shapes[ShapeValue] = shape{answerSchema: (*Question).valueSchema, cleared: ""}
}

// valueSchema gives the schema an id, so that its references still start from its own root.
func (q *Question) valueSchema() Object {
	own := slices.Clone(q.Schema)
	if !own.Has("$id") {
		own.Set("$id", "urn:askform:question:"+strconv.Itoa(q.Number))
	}
	return Object{{"allOf", []any{own}}}
}

// mostFields is the most properties that are asked one by one.
const mostFields = 50

// A schema with one of these says more of its structure than its properties show.
var composing = []string{
	"$ref", "allOf", "anyOf", "oneOf", "if", "dependencies", "dependentSchemas", "patternProperties",
}

func isComposed(rules Object) bool {
	return slices.ContainsFunc(composing, rules.Has)
}

// flatFields returns a question for each property of a flat object's schema, and nil for
// any other schema. They say only how to enter a value: the schema itself judges it.
func flatFields(tag string, rules Object) []*Question {
	lang, properties := words.In(tag), rules.object("properties")
	_, takesOthers := rules.Get("additionalProperties").(Object)
	required := texts(rules.Get("required"))
	if rules.text("type") != "object" || isComposed(rules) || takesOthers || len(properties) > mostFields ||
		slices.ContainsFunc(required, func(name string) bool { return !properties.Has(name) }) {
		return nil
	}
	var fields []*Question
	for _, m := range properties {
		property, _ := m.Value.(Object)
		field := flatField(lang, property)
		if field == nil || strings.TrimSpace(m.Key) == "" {
			return nil
		}
		field.Lang = tag
		field.ID = m.Key
		field.Text = cmp.Or(strings.TrimSpace(property.text("title")), m.Key)
		field.Required = slices.Contains(required, m.Key)
		field.HelpText = property.text("description")
		if property.Get("default") != nil {
			usual := lang.Say("value.default", "value", FormatJSON(property.Get("default")))
			field.HelpText = strings.TrimSpace(field.HelpText + "\n" + usual)
		}
		fields = append(fields, field)
	}
	return fields
}

// flatField gives a choice the Source {"enum": values}, with a value for each option.
func flatField(lang *words.Language, property Object) *Question {
	switch kind := property.text("type"); {
	case isComposed(property):
	case property.Has("enum"):
		return choiceOf(lang, "single_select", property.list("enum"))
	case kind == "boolean":
		return choiceOf(lang, "single_select", []any{true, false})
	case kind == "array" && property.object("items").Has("enum"):
		return choiceOf(lang, "multi_select", property.object("items").list("enum"))
	case kind == "string":
		field := &Question{Kind: "text_input", Shape: ShapeText, Pattern: property.text("pattern")}
		field.MinLength, field.MaxLength = property.count("minLength"), property.count("maxLength")
		if format := property.text("format"); slices.Contains([]string{"email", "uri", "date", "date-time"}, format) {
			field.Format = format
		}
		return field
	case kind == "number", kind == "integer":
		field := &Question{Kind: "number", Shape: ShapeNumber, Integer: kind == "integer"}
		low, high := property.number("exclusiveMinimum"), property.number("exclusiveMaximum")
		field.Minimum, field.MinimumExcluded = cmp.Or(low, property.number("minimum")), low != ""
		field.Maximum, field.MaximumExcluded = cmp.Or(high, property.number("maximum")), high != ""
		return field
	}
	return nil
}

func choiceOf(lang *words.Language, kind Kind, values []any) *Question {
	field := &Question{Kind: kind, Shape: kinds[kind].shape, Source: Object{{"enum", values}}}
	for _, value := range values {
		name, _ := value.(string)
		if strings.TrimSpace(name) == "" {
			name = FormatJSON(value)
		}
		option := Option{Value: name, Label: name}
		switch value := value.(type) {
		case Object, []any, nil:
			return nil
		case bool:
			option.Label = lang.Say("boolean.no")
			if value {
				option.Label = lang.Say("boolean.yes")
			}
		}
		field.Options = append(field.Options, option)
	}
	if len(values) == 0 || distinct("", field.Options, func(o Option) string { return o.Value }) != nil {
		return nil
	}
	return field
}
