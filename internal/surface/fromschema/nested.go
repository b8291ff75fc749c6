package fromschema

import (
	"slices"
	"strings"

	"github.com/askform/askform/internal/surface/lenientjson"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// A value that no ordinary question can ask for, because it is an object or a list, is
// asked as a request with its own schema. The validator checks and bounds that.

// controlName is the name under which an app can define its own control for them.
const controlName = "imported"

// isNested reports whether a schema, or one that it offers or refers to, is an object's or a list's.
func (r *Reader) isNested(value any, depth int) bool {
	rules, _ := value.(schema.Object)
	r.spent += len(rules)
	if depth > maxReferenceDepth || r.spent > schema.MaxBytes {
		return false
	}
	types, _ := rules.Get("type").([]any)
	holdsValues := func(name any) bool { return name == "object" || name == "array" }
	if slices.ContainsFunc(types, holdsValues) || holdsValues(rules.Get("type")) {
		return true
	}
	pointer, isLocal := strings.CutPrefix(lenientjson.Text(rules, "$ref"), "#")
	if isLocal && r.isNested(r.find(pointer), depth+1) {
		return true
	}
	return slices.ContainsFunc([]string{"anyOf", "oneOf", "allOf"}, func(key string) bool {
		branches, _ := rules.Get(key).([]any)
		return slices.ContainsFunc(branches, func(branch any) bool { return r.isNested(branch, depth+1) })
	})
}

func (r *Reader) nested(name string, value any, required bool) *Property {
	rules, _ := value.(schema.Object)
	p := &Property{Name: name, Required: required, node: &node{}, own: r.standalone(rules)}
	for _, key := range []string{"title", "description", "default"} {
		if remark := rules.Get(key); remark != nil {
			p.node.keys.Set(key, remark)
		}
	}
	if n, err := r.flatten(value); err == nil {
		p.node.namesNull, p.node.barsNull = n.namesNull, n.barsNull
	}
	return p
}

// standalone returns a part of the root schema as a schema of its own. A bare reference
// gives way to its target, which may be flat. If any is left, the root comes along under
// "$defs", and each reference is pointed there.
func (r *Reader) standalone(rules schema.Object) schema.Object {
	whole := schema.FormatJSON(r.root)
	r.spent += len(whole)
	if schema.FormatJSON(rules) == whole {
		return rules
	}
	pointer, isLocal := strings.CutPrefix(lenientjson.Text(rules, "$ref"), "#")
	isRule := func(m schema.Member) bool { return m.Key != "$ref" && !slices.Contains(remarks, m.Key) }
	onlyRefers := !slices.ContainsFunc(rules, isRule)
	if target, ok := r.find(pointer).(schema.Object); ok && isLocal && onlyRefers {
		rules = target
	}
	refers := false
	own := repoint(rules, &refers).(schema.Object)
	if dialect := r.root.Get("$schema"); dialect != nil {
		own.Set("$schema", dialect)
	}
	if refers {
		onlyAtTop := func(m schema.Member) bool { return m.Key == "$schema" || m.Key == "$id" }
		root := slices.DeleteFunc(repoint(r.root, &refers).(schema.Object), onlyAtTop)
		own.Set("$defs", schema.Object{{Key: "root", Value: root}})
	}
	return own
}

// repoint copies a value, and notes whether it has a reference.
func repoint(value any, refers *bool) any {
	switch value := value.(type) {
	case []any:
		list := make([]any, len(value))
		for i, entry := range value {
			list[i] = repoint(entry, refers)
		}
		return list
	case schema.Object:
		object := make(schema.Object, len(value))
		for i, m := range value {
			object[i] = schema.Member{Key: m.Key, Value: repoint(m.Value, refers)}
			if ref, _ := m.Value.(string); m.Key == "$ref" && (ref == "#" || strings.HasPrefix(ref, "#/")) {
				object[i].Value, *refers = "#/$defs/root"+ref[1:], true
			}
		}
		return object
	}
	return value
}

// mostOptional keeps the optional parts of a request from taking its form over a limit.
const mostOptional = 8 << 10

// affords reports whether an optional nested value can be asked for. If not, the rest still can.
func (r *Reader) affords(p *Property) bool {
	r.optional += len(schema.FormatJSON(p.own))
	if r.optional > mostOptional {
		return false
	}
	trial := schema.Object{
		{Key: "title", Value: controlName},
		{Key: "fields", Value: []any{p.Define(controlName, "", "")}},
	}
	_, err := validator.Compile([]byte(schema.FormatJSON(trial)))
	return err == nil
}

// LeaveOutFreeObjects moves to NotAsked each optional object of which the schema names no property.
func (s *Schema) LeaveOutFreeObjects() {
	s.Properties = slices.DeleteFunc(s.Properties, func(p *Property) bool {
		isFree := !p.Required && p.own.Get("type") == "object" && !p.own.Has("properties")
		if isFree {
			s.NotAsked = append(s.NotAsked, p.Name)
		}
		return isFree
	})
}
