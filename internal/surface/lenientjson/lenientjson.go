// Package lenientjson reads the JSON of other protocols' requests. It forgives what has
// one reading, such as a list sent as a JSON string, and names a key that it does not know.
package lenientjson

import (
	"fmt"
	"slices"

	"github.com/askform/askform/schema"
)

// List returns a list, or the one that a string holds as JSON.
func List(value any) ([]any, bool) {
	return unquoted[[]any](value)
}

// Object returns an object, or the one that a string holds as JSON.
func Object(value any) (schema.Object, bool) {
	return unquoted[schema.Object](value)
}

func unquoted[T []any | schema.Object](value any) (T, bool) {
	if text, ok := value.(string); ok {
		value, _ = schema.ParseJSON(text)
	}
	inner, ok := value.(T)
	return inner, ok
}

// Members returns an object without its nulls, which read as absent. The error
// names a key that is repeated or is not among those known.
func Members(value any, known []string) (schema.Object, error) {
	written, ok := Object(value)
	if !ok {
		return nil, fmt.Errorf("expected an object, got %s", Show(value))
	}
	object := schema.Object{}
	for _, m := range written {
		switch {
		case m.Value == nil:
		case !slices.Contains(known, m.Key):
			return nil, fmt.Errorf("the key %s is not supported, and might change the question", Show(m.Key))
		case object.Has(m.Key):
			return nil, fmt.Errorf("%q is given more than once", m.Key)
		default:
			object = append(object, m)
		}
	}
	return object, nil
}

// Text returns the string under key, or "".
func Text(object schema.Object, key string) string {
	text, _ := object.Get(key).(string)
	return text
}

// CheckTexts names the first of the keys that holds something other than a string.
func CheckTexts(object schema.Object, keys ...string) error {
	for _, key := range keys {
		value := object.Get(key)
		if _, ok := value.(string); !ok && value != nil {
			return fmt.Errorf("%q must be a string, not %s", key, Show(value))
		}
	}
	return nil
}

// Flag reads true or false, bare or quoted.
func Flag(object schema.Object, key string, ifAbsent bool) (bool, error) {
	switch object.Get(key) {
	case nil:
		return ifAbsent, nil
	case true, "true":
		return true, nil
	case false, "false":
		return false, nil
	}
	return false, fmt.Errorf("%q must be true or false", key)
}

// Show writes the start of a value as JSON, for an error.
func Show(value any) string {
	return fmt.Sprintf("%.80s", schema.FormatJSON(value))
}
