package schema

import (
	"encoding/json"
	"math"
)

// Object is a JSON object that keeps its order, and any repeated key. Its
// values are nil, bool, string, json.Number, []any or Object.
type Object []Member

// Member is one key of an [Object], with its value.
type Member struct {
	Key   string
	Value any
}

// Get returns the first value under key, or nil.
func (o Object) Get(key string) any {
	if at := o.find(key); at >= 0 {
		return o[at].Value
	}
	return nil
}

// Has reports whether key is present, even with the value null.
func (o Object) Has(key string) bool {
	return o.find(key) >= 0
}

// Set replaces the value under key, or else adds it last.
func (o *Object) Set(key string, value any) {
	if at := o.find(key); at >= 0 {
		(*o)[at].Value = value
		return
	}
	*o = append(*o, Member{key, value})
}

// MarshalJSON writes the members in order.
func (o Object) MarshalJSON() ([]byte, error) {
	return encoder{}.value(nil, o), nil
}

// UnmarshalJSON reads an object, or null, within the limits of [ParseJSON].
func (o *Object) UnmarshalJSON(data []byte) error {
	value, err := ParseJSON(string(data))
	if err != nil || value == nil {
		return err
	}
	object, ok := value.(Object)
	if !ok {
		return &SyntaxError{Reason: "expected an object"}
	}
	*o = object
	return nil
}

func (o Object) find(key string) int {
	for i := range o {
		if o[i].Key == key {
			return i
		}
	}
	return -1
}

func (o Object) index() map[string]any {
	if len(o) == 0 {
		return nil
	}
	values := make(map[string]any, len(o))
	for _, m := range o {
		values[m.Key] = m.Value
	}
	return values
}

func (o Object) text(key string) string {
	s, _ := o.Get(key).(string)
	return s
}

func (o Object) list(key string) []any {
	list, _ := o.Get(key).([]any)
	return list
}

func (o Object) object(key string) Object {
	object, _ := o.Get(key).(Object)
	return object
}

func (o Object) number(key string) json.Number {
	n, _ := o.Get(key).(json.Number)
	return n
}

// count reads a whole number, capped where no input could reach it anyway.
func (o Object) count(key string) int {
	n := o.number(key)
	if n == "" {
		return 0
	}
	f, _ := n.Float64()
	return int(max(0, min(f, math.MaxInt32)))
}

func texts(value any) []string {
	list, _ := value.([]any)
	var out []string
	for _, entry := range list {
		s, _ := entry.(string)
		out = append(out, s)
	}
	return out
}
