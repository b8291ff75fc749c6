package validator

import (
	"slices"
	"strconv"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/askform/askform/schema"
)

// tidy forgives the spelling of part of a definition, by what its rules expect
// there: the letter case of keys and names, "5" for 5, "true" for true, and a
// list or an object sent as a JSON string. It leaves value itself untouched.
func tidy(value any, rules *jsonschema.Schema) (any, []fault) {
	_, isObject := value.(schema.Object)
	rules = follow(rules, isObject)
	if rules == nil {
		return value, nil
	}
	var faults []fault
	if text, ok := value.(string); ok && !isPlainText(text, rules) {
		value, faults = tidyText(text, rules)
		if anyTooLarge(faults) {
			return value, faults
		}
	}
	switch entries := value.(type) {
	case schema.Object:
		object := slices.Clone(entries)
		for i, m := range object {
			inner := rules.Properties[m.Key]
			if inner == nil {
				if key := tidyKey(m.Key, rules); key != m.Key && !object.Has(key) {
					object[i].Key = key
				}
				inner = child(rules, object[i].Key)
			}
			var found []fault
			object[i].Value, found = tidy(m.Value, inner)
			if found != nil {
				faults = append(faults, under(found, object[i].Key)...)
			}
		}
		return object, faults
	case []any:
		list := slices.Clone(entries)
		for i, entry := range list {
			var found []fault
			list[i], found = tidy(entry, child(rules, ""))
			if found != nil {
				faults = append(faults, under(found, strconv.Itoa(i))...)
			}
		}
		return list, faults
	}
	return value, faults
}

// isPlainText is the common case, in which there is nothing to forgive.
func isPlainText(text string, rules *jsonschema.Schema) bool {
	return rules.Types != nil && *rules.Types == stringType && rules.Enum == nil && strings.TrimSpace(text) != ""
}

var stringType = func() (types jsonschema.Types) {
	types.Add("string")
	return types
}()

func tidyKey(key string, rules *jsonschema.Schema) string {
	if len(rules.Properties) > 0 {
		if lower := strings.ToLower(strings.TrimSpace(key)); lower != key && rules.Properties[lower] != nil {
			return lower
		}
	}
	return key
}

func tidyText(text string, rules *jsonschema.Schema) (any, []fault) {
	trimmed := strings.TrimSpace(text)
	if rules.Enum != nil {
		if name := any(strings.ToLower(trimmed)); slices.Contains(rules.Enum.Values, name) {
			return name, nil
		}
	}
	if rules.Types == nil {
		return text, nil
	}
	switch rules.Types.ToStrings()[0] {
	case "array":
		return unwrap[[]any](text, schema.MaxOptions)
	case "object":
		return unwrap[schema.Object](text, schema.MaxOptions)
	case "number":
		return spellNumber(text, false)
	case "integer":
		return spellNumber(text, true)
	case "boolean":
		if truth, ok := spellTruth(trimmed); ok {
			return truth, nil
		}
	case "string":
		if trimmed == "" && rules.Pattern != nil {
			return "", nil // RE2 knows only ASCII spaces.
		}
	}
	return text, nil
}

func spellTruth(text string) (truth, ok bool) {
	truth = strings.EqualFold(text, "true")
	return truth, truth || strings.EqualFold(text, "false")
}

// withoutNulls drops the keys whose value is null, which means absent, except
// those named in keep.
func withoutNulls(object schema.Object, keep ...string) schema.Object {
	absent := func(m schema.Member) bool { return m.Value == nil && !slices.Contains(keep, m.Key) }
	if !slices.ContainsFunc(object, absent) {
		return object
	}
	return slices.DeleteFunc(slices.Clone(object), absent)
}

func without(object schema.Object, key string) schema.Object {
	return slices.DeleteFunc(object, func(m schema.Member) bool { return m.Key == key })
}
