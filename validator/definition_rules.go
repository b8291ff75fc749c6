package validator

import (
	"maps"
	"slices"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/askform/askform/schema"
)

// definitionRules are the parts of form.schema.json. Checking a question
// against its own kind alone is quicker, and gives plainer errors, than trying
// each branch of the whole.
type definitionRules struct {
	form, question, optionName *jsonschema.Schema
	kinds                      map[string]*jsonschema.Schema // each with the rules of any question
	keys                       map[string][]string           // that each kind takes
}

var formRules = sync.OnceValue(func() *definitionRules {
	rules := &definitionRules{kinds: map[string]*jsonschema.Schema{}, keys: map[string][]string{}}
	definitions := without(schema.FormSchema().Get("definitions").(schema.Object), "anyKind")
	for _, name := range schema.Kinds() { // Stray keys are left to strayKeys.
		kind := definitions.Get(string(name)).(schema.Object)
		rules.keys[string(name)] = enumNames(valueAt(kind, []string{"propertyNames", "enum"}).([]any))
		if properties, ok := kind.Get("properties").(schema.Object); ok {
			kind.Set("properties", slices.DeleteFunc(properties, onlyDescribed))
		}
		definitions.Set(string(name), without(kind, "propertyNames"))
	}

	c := newCompiler(rulesURL, schema.Object{{Key: "definitions", Value: definitions}})
	part := func(name string) *jsonschema.Schema { return direct(c.MustCompile(rulesURL + "#/definitions/" + name)) }
	rules.form, rules.question, rules.optionName = part("form"), part("question"), part("optionName")
	for name := range rules.keys {
		rules.kinds[name] = together(rules.question, part(name))
	}
	return rules
})

// together makes one schema of two, so that a question is gone through once. A kind's
// own has only "required" and "properties" to add: a test holds it to that.
func together(common, kind *jsonschema.Schema) *jsonschema.Schema {
	both := *common
	both.Required, both.Properties = slices.Concat(common.Required, kind.Required), maps.Clone(common.Properties)
	for key, own := range kind.Properties {
		if shared := common.Properties[key]; shared != nil {
			narrowed := *shared
			narrowed.AllOf = append(slices.Clip(shared.AllOf), own)
			own = &narrowed
		}
		both.Properties[key] = own
	}
	return &both
}

// of returns the rules of an entry's kind, or nil.
func (r *definitionRules) of(entry any) *jsonschema.Schema {
	def, _ := entry.(schema.Object)
	name, _ := def.Get("type").(string)
	return r.kinds[name]
}

// onlyDescribed knows a common key, of which a kind says something but demands nothing.
func onlyDescribed(property schema.Member) bool {
	rules := property.Value.(schema.Object)
	return len(rules) == 1 && rules.Has("description")
}

// direct puts its target in the place of each reference, which saves the library
// a step for nearly every value. The rules have no cycle. The library does not promise
// to heed a change to a compiled schema, so a test holds it to that.
func direct(rules *jsonschema.Schema) *jsonschema.Schema {
	if rules == nil {
		return nil
	}
	if rules.Ref != nil {
		return direct(rules.Ref)
	}
	for key, property := range rules.Properties {
		rules.Properties[key] = direct(property)
	}
	for i, branch := range rules.AnyOf {
		rules.AnyOf[i] = direct(branch)
	}
	if items, ok := rules.Items.(*jsonschema.Schema); ok {
		rules.Items = direct(items)
	}
	if rest, ok := rules.AdditionalProperties.(*jsonschema.Schema); ok {
		rules.AdditionalProperties = direct(rest)
	}
	rules.PropertyNames = direct(rules.PropertyNames)
	return rules
}

// follow picks the alternative that takes an object, or the one that does not.
func follow(rules *jsonschema.Schema, wantObject bool) *jsonschema.Schema {
	if rules == nil || rules.Types != nil || len(rules.AnyOf) == 0 {
		return rules
	}
	if wantObject {
		return rules.AnyOf[len(rules.AnyOf)-1]
	}
	return follow(rules.AnyOf[0], false)
}

// child returns the rules for one entry of a list or an object, or nil.
func child(rules *jsonschema.Schema, step string) *jsonschema.Schema {
	if property := rules.Properties[step]; property != nil {
		return property
	}
	if items, ok := rules.Items.(*jsonschema.Schema); ok {
		return items
	}
	rest, _ := rules.AdditionalProperties.(*jsonschema.Schema)
	return rest
}

// keysAt lists the keys of the closed object at path.
func keysAt(rules *jsonschema.Schema, path []string) []string {
	rules = follow(rules, true)
	for _, step := range path {
		rules = follow(child(rules, step), true)
	}
	keys := make([]string, 0, len(rules.Properties))
	for key := range rules.Properties {
		keys = append(keys, key)
	}
	slices.Sort(keys)
	return keys
}
