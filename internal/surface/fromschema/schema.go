// Package fromschema turns the JSON Schema in another protocol's request into
// questions, and their answers into the values that the schema describes.
package fromschema

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/askform/askform/internal/surface/lenientjson"
	"github.com/askform/askform/schema"
)

// maxProperties allows each question a second property, for own words.
const maxProperties = 2 * schema.MaxQuestions

// Schema describes an object, or one value.
type Schema struct {
	Title, Description string
	Properties         []*Property
	// NotAsked lists the optional nested values that no question asks for.
	NotAsked []string
	// Lone is set if the schema is not an object's. It is then its own one property, with no name.
	Lone bool
}

// Read takes a schema. The error names whatever in it no form can ask.
func (r *Reader) Read(value any) (*Schema, error) {
	r.root, _ = lenientjson.Object(value)
	s, err := r.readProperties(value)
	if err != nil && r.isNested(value, 0) && !r.root.Has("properties") {
		return &Schema{Properties: []*Property{r.nested("", value, true)}, Lone: true}, nil
	}
	return s, err
}

func (r *Reader) readProperties(value any) (*Schema, error) {
	root, err := r.flatten(value)
	if err != nil {
		return nil, err
	}
	if root.options != nil || root.kind() != "" && root.kind() != "object" {
		root.barsNull = true // To leave out the one answer is not to answer.
		p, err := r.property("", root, true)
		return &Schema{Properties: []*Property{p}, Lone: true}, err
	}
	if err := checkClosed(root.keys.Get("additionalProperties")); err != nil {
		return nil, err
	}
	properties, ok := lenientjson.Object(root.keys.Get("properties"))
	if !ok && root.keys.Has("properties") {
		return nil, errors.New(`"properties" must be an object`)
	}
	if len(properties) > maxProperties {
		return nil, fmt.Errorf("it has more than %d questions", schema.MaxQuestions)
	}
	required, err := requiredNames(root, properties)
	if err != nil {
		return nil, err
	}
	s := &Schema{Title: lenientjson.Text(root.keys, "title"), Description: lenientjson.Text(root.keys, "description")}
	for _, m := range properties {
		if err := r.add(s, m, required[m.Key]); err != nil {
			return nil, fmt.Errorf("property %s: %w", lenientjson.Show(m.Key), err)
		}
	}
	return s, nil
}

// checkClosed refuses a schema for properties of any name. An empty one demands nothing.
func checkClosed(additional any) error {
	rules, isSchema := additional.(schema.Object)
	if isSchema && len(rules) == 0 || additional == nil || additional == true || additional == false {
		return nil
	}
	return errors.New(`a schema for "additionalProperties" cannot be asked`)
}

// requiredNames says of each property whether it is required.
func requiredNames(root *node, properties schema.Object) (map[string]bool, error) {
	required := make(map[string]bool, len(properties))
	for _, m := range properties {
		if _, repeated := required[m.Key]; repeated {
			return nil, fmt.Errorf("property %s is given more than once", lenientjson.Show(m.Key))
		}
		required[m.Key] = false
	}
	names, ok := lenientjson.List(root.keys.Get("required"))
	if !ok && root.keys.Has("required") {
		return nil, errors.New(`"required" must be a list of names`)
	}
	for _, entry := range names {
		name, isText := entry.(string)
		if _, known := required[name]; !isText || !known {
			return nil, fmt.Errorf("%s is required, but is not a property", lenientjson.Show(entry))
		}
		required[name] = true
	}
	return required, nil
}

func (r *Reader) add(s *Schema, m schema.Member, required bool) error {
	var p *Property
	n, err := r.flatten(m.Value)
	if err == nil {
		p, err = r.property(m.Key, n, required)
	}
	if r.spent > schema.MaxBytes {
		return cmp.Or(err, fmt.Errorf("the schemas expand to more than %d MiB", schema.MaxBytes>>20))
	}
	if err != nil && r.isNested(m.Value, 0) {
		p, err = r.nested(m.Key, m.Value, required), nil
		if !required && !r.affords(p) {
			s.NotAsked = append(s.NotAsked, m.Key)
			return nil
		}
	}
	s.Properties = append(s.Properties, p)
	return err
}

// property checks that one question can ask for what n describes.
func (r *Reader) property(name string, n *node, required bool) (*Property, error) {
	p := &Property{Name: name, Required: required, node: n}
	switch {
	case n.keys.Get("format") == "password":
		return nil, errors.New(`the format "password" asks for a secret, which a form would show and store`)
	case n.keys.Get("writeOnly") == true:
		return nil, errors.New(`"writeOnly" asks for a secret, which a form would show and store`)
	case n.kind() == "object":
		return nil, errNested
	case n.options != nil:
		p.options = n.options
		return p, n.checkOptions()
	case n.kind() == "":
		return nil, errors.New(`it needs a "type", or a list of values`)
	case p.onlyEmpty():
		p.options = []option{emptyOption(p.empty())}
	case n.kind() == "array":
		if !n.keys.Has("items") {
			return nil, errFreeList
		}
		items, err := r.flatten(n.keys.Get("items"))
		if err != nil {
			return nil, fmt.Errorf("items: %w", err)
		}
		if items.options == nil {
			return nil, errFreeList
		}
		p.options, p.many = items.options, true
		return p, cmp.Or(items.checkOptions(), items.checkNoLimit())
	}
	return p, nil
}

// isLimit reports whether a keyword narrows the values of a string or a number.
func isLimit(m schema.Member) bool {
	return slices.Contains(numberLimits, m.Key) || slices.Contains(textLimits, m.Key)
}

var errNested = errors.New(`the type "object" cannot be asked in one question`)

var errFreeList = errors.New(`a list whose "items" have no "enum" or "anyOf" cannot be asked`)
