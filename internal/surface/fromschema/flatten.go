package fromschema

import (
	"errors"
	"fmt"
	"slices"

	"github.com/askform/askform/internal/surface/lenientjson"
	"github.com/askform/askform/schema"
)

// valueTypes are JSON Schema's types, apart from null.
var valueTypes = []any{"string", "number", "integer", "boolean", "array", "object"}

// The keywords that are understood. Any other is refused.
var (
	// remarks say nothing of which values are good.
	remarks = []string{
		"title", "description", "default", "_meta", "$comment", "examples", "deprecated", "readOnly",
		"$schema", "$id", "$defs", "definitions",
	}
	// structure is what flatten takes apart.
	structure    = []string{"type", "nullable", "$ref", "allOf", "anyOf", "oneOf", "const", "enum", "enumNames"}
	numberLimits = []string{"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"}
	textLimits   = []string{"minLength", "maxLength", "pattern"}
	listLimits   = []string{"minItems", "maxItems", "uniqueItems"}
	keywords     = slices.Concat(remarks, structure, numberLimits, textLimits, listLimits,
		[]string{"format", "contentEncoding", "writeOnly", "items", "properties", "required", "additionalProperties"})
)

// node is a schema with its references followed and its alternatives joined.
type node struct {
	keys    schema.Object // "type" is one name, or absent
	options []option      // nil unless it lists its values; null is not among them

	namesNull, barsNull bool // some part of it lists null; some part leaves it out
	// borrowed is set if its title or description is that of a definition, which
	// other properties may share.
	borrowed bool
}

type option struct {
	value any
	about schema.Object // its title, description and _meta
}

func (n *node) kind() string   { return lenientjson.Text(n.keys, "type") }
func (n *node) nullable() bool { return n.namesNull && !n.barsNull }

// onlyNull reports whether null is the one value allowed.
func (n *node) onlyNull() bool {
	return n.nullable() && n.options != nil && len(n.options) == 0
}

// flatten rewrites the ways in which generators spell a schema into one.
func (r *Reader) flatten(value any) (*node, error) {
	members, err := lenientjson.Members(value, keywords)
	if err != nil {
		return nil, err
	}
	if err := lenientjson.CheckTexts(members, "title", "description", "format", "contentEncoding"); err != nil {
		return nil, err
	}
	isStructure := func(m schema.Member) bool { return slices.Contains(structure, m.Key) }
	n := &node{keys: slices.DeleteFunc(slices.Clone(members), isStructure)}
	n.modernBound("minimum", "exclusiveMinimum")
	n.modernBound("maximum", "exclusiveMaximum")
	if err := n.readType(members.Get("type")); err != nil {
		return nil, err
	}
	parts, err := r.parts(members)
	if err != nil {
		return nil, err
	}
	if isConstNull(value) {
		parts = append(parts, listing([]any{nil}, nil))
	}
	for _, part := range parts {
		if err := n.merge(part); err != nil {
			return nil, err
		}
	}
	if members.Get("nullable") == true { // OpenAPI's word for it.
		n.namesNull, n.barsNull = true, false
	}
	return n, nil
}

// isConstNull knows the one place where a null is not an absent keyword. Beside a
// type it is: some serialisers write every keyword that they have.
func isConstNull(value any) bool {
	object, _ := value.(schema.Object)
	return object.Has("const") && object.Get("const") == nil && object.Get("type") == nil
}

// modernBound respells a bound of draft 4, where exclusiveness is a flag.
func (n *node) modernBound(key, exclusiveKey string) {
	excluded, isFlag := n.keys.Get(exclusiveKey).(bool)
	if !isFlag {
		return
	}
	n.keys = slices.DeleteFunc(n.keys, func(m schema.Member) bool { return m.Key == exclusiveKey })
	if at := slices.IndexFunc(n.keys, func(m schema.Member) bool { return m.Key == key }); at >= 0 && excluded {
		n.keys[at].Key = exclusiveKey
	}
}

func (n *node) readType(value any) error {
	if value == nil {
		return nil
	}
	names, ok := lenientjson.List(value)
	if !ok {
		names = []any{value}
	}
	others := slices.DeleteFunc(slices.Clone(names), func(name any) bool { return name == "null" })
	n.namesNull = len(others) < len(names)
	n.barsNull = !n.namesNull
	switch {
	case len(others) == 0:
		n.options = []option{}
	case len(others) == 1 && slices.Contains(valueTypes, others[0]):
		n.keys.Set("type", others[0])
	default:
		return fmt.Errorf("the type %s cannot be asked in one question", lenientjson.Show(value))
	}
	return nil
}

// parts returns the other schemas that a value must meet too.
func (r *Reader) parts(members schema.Object) ([]*node, error) {
	var parts []*node
	for _, m := range members {
		var found []*node
		var err error
		switch m.Key {
		case "$ref":
			var target *node
			target, err = r.follow(m.Value)
			if err == nil {
				target.borrowed = target.keys.Has("title") || target.keys.Has("description")
			}
			found = []*node{target}
		case "const":
			found = []*node{listing([]any{m.Value}, nil)}
		case "enum":
			var values []any
			values, err = entries(m)
			names, _ := lenientjson.List(members.Get("enumNames"))
			found = []*node{listing(values, names)}
		case "allOf":
			found, err = r.branches(m)
		case "anyOf", "oneOf":
			found, err = r.branches(m)
			if err == nil {
				found[0], err = either(m.Key, found)
				found = found[:1]
			}
		}
		if err != nil {
			return nil, err
		}
		parts = append(parts, found...)
	}
	return parts, nil
}

func entries(m schema.Member) ([]any, error) {
	list, _ := lenientjson.List(m.Value)
	if len(list) == 0 || len(list) > schema.MaxOptions {
		return nil, fmt.Errorf("%q must be a list of 1 to %d entries", m.Key, schema.MaxOptions)
	}
	return list, nil
}

func (r *Reader) branches(m schema.Member) ([]*node, error) {
	list, err := entries(m)
	if err != nil {
		return nil, err
	}
	nodes := make([]*node, len(list))
	for i, entry := range list {
		nodes[i], err = r.flatten(entry)
		if err != nil {
			return nil, fmt.Errorf("%s[%d]: %w", m.Key, i, err)
		}
	}
	return nodes, nil
}

// listing is the schema that allows just these values.
func listing(values, titles []any) *node {
	n := &node{options: []option{}}
	for i, value := range values {
		o := option{value: value}
		if i < len(titles) {
			o.about.Set("title", titles[i])
		}
		if value == nil {
			n.namesNull = true
		} else {
			n.options = append(n.options, o)
		}
	}
	n.barsNull = !n.namesNull
	return n
}

// either joins alternatives: one schema or null, or lists of values.
func either(key string, branches []*node) (*node, error) {
	nullable := slices.ContainsFunc(branches, (*node).nullable)
	branches = slices.DeleteFunc(slices.Clone(branches), (*node).onlyNull)
	joined := &node{options: []option{}}
	if len(branches) == 1 && len(branches[0].options) != 1 {
		joined, branches = branches[0], nil
	}
	for _, branch := range branches {
		if branch.options == nil {
			return nil, fmt.Errorf("%q can be asked only if it offers one schema or null, or else lists values", key)
		}
		if err := branch.checkOptions(); err != nil {
			return nil, err
		}
		if err := branch.checkNoLimit(); err != nil {
			return nil, err
		}
		if len(branch.options) == 1 && branch.options[0].about == nil { // Its words are those of its one value.
			branch.options[0].about = branch.keys
		}
		joined.options = append(joined.options, branch.options...)
	}
	joined.namesNull, joined.barsNull = nullable, !nullable
	return joined, nil
}

// merge adds the demands of another schema. Of two remarks, n's own stands.
func (n *node) merge(part *node) error {
	if part.borrowed && !n.keys.Has("title") && (part.keys.Has("title") || !n.keys.Has("description")) {
		n.borrowed = true
	}
	for _, m := range part.keys {
		switch own := n.keys.Get(m.Key); {
		case own == nil:
			n.keys = append(n.keys, m)
		case !slices.Contains(remarks, m.Key) && schema.FormatJSON(own) != schema.FormatJSON(m.Value):
			return fmt.Errorf("%q is given twice, as %s and as %s", m.Key, lenientjson.Show(own), lenientjson.Show(m.Value))
		}
	}
	n.namesNull, n.barsNull = n.namesNull || part.namesNull, n.barsNull || part.barsNull
	switch {
	case n.options == nil:
		n.options = part.options
	case part.options != nil:
		n.options = common(n.options, part.options)
	}
	return nil
}

// common returns the options that both lists have, each once, with the words that either gives it.
func common(first, second []option) []option {
	places := make(map[string]int, len(second))
	for i, o := range second {
		places[schema.FormatJSON(o.value)] = i
	}
	both := []option{}
	for _, o := range first {
		key := schema.FormatJSON(o.value)
		at, ok := places[key]
		if !ok {
			continue
		}
		if o.about == nil {
			o.about = second[at].about
		}
		both = append(both, o)
		delete(places, key)
	}
	return both
}

// checkOptions holds each listed value to be a string, number or boolean of the schema's type.
func (n *node) checkOptions() error {
	if len(n.options) == 0 {
		return errors.New("it leaves no value to choose")
	}
	for _, o := range n.options {
		kind := scalarKind(o.value)
		if kind == "" {
			return fmt.Errorf("the option %s is not a string, a number or a boolean", lenientjson.Show(o.value))
		}
		if want := n.kind(); want != "" && want != kind && (want != "integer" || kind != "number") {
			return fmt.Errorf("the option %s is not of the type %q", lenientjson.Show(o.value), want)
		}
	}
	return nil
}

// checkNoLimit refuses a limit on values that will be checked only by being listed.
func (n *node) checkNoLimit() error {
	if at := slices.IndexFunc(n.keys, isLimit); at >= 0 {
		return fmt.Errorf("%q cannot stand beside this list of values", n.keys[at].Key)
	}
	return nil
}
