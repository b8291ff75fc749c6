// Package tool is the one tool that an app gives to a model. Its input is a form. The keys and their
// words are read from the form's schema, through package grammar.
package tool

import (
	"slices"
	"strings"

	"github.com/askform/askform/internal/grammar"
	"github.com/askform/askform/schema"
)

// Every request to a model pays for each word of this package. A test holds the total.

// Name is what the model calls.
const Name = "ask_form"

// Description leaves the grammar to the schema, since some providers take only 1,024 characters here.
const Description = "Show the person a form and wait for their answers. Use it for facts that you lack, " +
	"a choice that is theirs, or a go-ahead. Put all the questions in one call and do not repeat them in the chat."

// The keys that are offered, beside those that each kind describes.
var (
	formKeys     = []string{"title", "description", "lang"}
	questionKeys = []string{
		"id", "type", "text", "help_text", "content", "required", "default", "inferred_from", "rationale", "show_if",
	}
	// columnKeys are those of a field of rows.
	columnKeys = []string{"id", "type", "text", "required", "options", "unit"}
)

// The keys that are not offered, though the validator still takes them.
var (
	// The first three name the person's paths, or a request in their inbox. The rest are seldom wanted.
	notOnKinds = []string{"path_kind", "path_options", "previous", "max_bytes", "min_length", "params"}
	// notWithin are those of options and items.
	notWithin = []string{"content", "id", "value", "preview", "tag", "source"}
)

// toldByType are the keys whose words would add nothing to their name and their type.
var toldByType = []string{
	"options", "assumptions", "consequences", "triage_items", "format", "minimum", "maximum", "integer",
	"min_items", "max_length", "unit", "recommended", "top_n", "content",
}

// InputSchema gives each key's type, and says in words which kind takes it. It holds no other rule,
// so that providers take it, and the validator gets to explain what is wrong.
func InputSchema() schema.Object {
	definitions := member(schema.FormSchema(), "definitions")
	kinds := offeredKinds()
	o := outliner{definitions}

	keys := o.questionKeys(kinds)
	columns := pick(keys, columnKeys)
	columns.Set("options", listOf(typed("string")))
	keys.Set("fields", listOf(objectOf(columns)))

	question := objectOf(keys)
	question.Set("required", []any{"id", "type", "text"})
	fields := listOf(question)
	fields.Set("description", explain(kinds))

	top := o.each(pick(member(definitions, "form", "properties"), formKeys))
	top.Set("lang", append(typed("string"), schema.Member{Key: "description", Value: "BCP 47, if not English"}))
	top.Set("fields", fields)
	form := objectOf(top)
	form.Set("required", []any{"title", "fields"})
	return form
}

func offeredKinds() []grammar.Kind {
	kinds := grammar.Describe(schema.Kinds())
	for i, kind := range kinds {
		kinds[i].Keys = slices.DeleteFunc(kind.Keys, func(key grammar.Key) bool {
			return slices.Contains(notOnKinds, key.Name)
		})
		for j, key := range kinds[i].Keys {
			if slices.Contains(toldByType, key.Name) {
				kinds[i].Keys[j].Description = ""
			}
		}
	}
	return kinds
}

func explain(kinds []grammar.Kind) string {
	lines := []string{
		"Any type: content (Markdown or a diff), " + grammar.Common + ".",
		"Each type adds only its own keys, and needs those with *.",
	}
	for _, kind := range kinds {
		lines = append(lines, string(kind.Name)+": "+kind.Summary())
	}
	rules := strings.Join(grammar.Rules, " ")
	return strings.Join(append(lines, strings.ReplaceAll(rules, "`", "")), "\n")
}
