// Package grammar is what a model is told of a form's keys. It is read from the form's schema, so that the
// tools' descriptions and the skill both follow the kinds.
package grammar

import (
	"slices"

	"github.com/askform/askform/schema"
)

// Common lists the keys that any question takes, but for id, type, text and content.
const Common = "help_text, required (true unless set), default, inferred_from, rationale, show_if {field,in:[values]}"

// Kind is one type of question.
type Kind struct {
	Name    schema.Kind
	Purpose string
	Keys    []Key
}

// Key is one of a kind's own.
type Key struct {
	Name     string
	Required bool
	// Description is "" if an earlier kind has said the same of the key.
	Description string
}

// String gives the name, and any description in brackets.
func (k Key) String() string {
	if k.Description == "" {
		return k.Name
	}
	return k.Name + " (" + k.Description + ")"
}

// Describe tells of some kinds, with the keys that the schema describes.
func Describe(names []schema.Kind) []Kind {
	definitions := schema.FormSchema().Get("definitions").(schema.Object)
	told := map[string]string{}
	var kinds []Kind
	for _, name := range names {
		rules := definitions.Get(string(name)).(schema.Object)
		required, _ := rules.Get("required").([]any)
		properties, _ := rules.Get("properties").(schema.Object)
		kind := Kind{Name: name, Purpose: rules.Get("description").(string)}
		for _, m := range properties {
			description, _ := m.Value.(schema.Object).Get("description").(string)
			switch {
			case description == "":
				continue
			case description == told[m.Key]:
				description = ""
			case told[m.Key] == "":
				told[m.Key] = description
			}
			kind.Keys = append(kind.Keys, Key{m.Key, slices.Contains(required, any(m.Key)), description})
		}
		kinds = append(kinds, kind)
	}
	return kinds
}
