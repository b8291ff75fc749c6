package schema

import "slices"

// formRules is the part of the form's schema that no kind changes. The
// validator treats whatever refers to optionName as a name to look up.
const formRules = `{
	"$schema": "http://json-schema.org/draft-07/schema#",
	"title": "askform form",
	"description": "A form in its canonical spelling. The validator adds the rules that span keys.",
	"type": "object",
	"allOf": [{"$ref": "#/definitions/form"}],
	"properties": {
		"fields": {"type": "array", "items": {"$ref": "#/definitions/anyKind"}},
		"questions": {"type": "array", "items": {"$ref": "#/definitions/anyKind"}}
	},
	"definitions": {
		"form": {
			"type": "object", "required": ["title"], "additionalProperties": false,
			"anyOf": [{"required": ["fields"]}, {"required": ["questions"]}],
			"properties": {
				"$schema": {"type": "string"},
				"title": {"description": "Shown at the top.", "$ref": "#/definitions/words"},
				"description": {"description": "Shown under the title.", "type": "string"},
				"content": {"$ref": "#/definitions/content"},
				"form_id": {"description": "Ties a reply to this form. Without it, one is made.",
					"type": "string", "pattern": "^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$"},
				"agent": {"type": "string", "description": "Who is asking."},
				"lang": {"type": "string", "description": "The person's language, as a BCP 47 tag such as de or pt-BR."},
				"layout": {"description": "All the questions at once, or one at a time.", "enum": ["stack", "steps"]},
				"fields": {"description": "The questions.", "type": "array", "minItems": 1},
				"questions": {"type": "array", "minItems": 1, "description": "Another name for fields."}
			}
		},
		"question": {
			"type": "object", "required": ["id", "type"],
			"anyOf": [{"required": ["text"]}, {"required": ["label"]}],
			"properties": {
				"id": {"description": "The answer comes back under this key.", "$ref": "#/definitions/id"},
				"type": {"description": "The kind of question.", "$ref": "#/definitions/kindName"},
				"text": {"description": "The question itself.", "$ref": "#/definitions/words"},
				"label": {"description": "Another name for text.", "$ref": "#/definitions/words"},
				"help_text": {"description": "Shown under the question.", "type": "string"},
				"content": {"$ref": "#/definitions/content"},
				"required": {"description": "True unless set.", "type": "boolean"},
				"default": {"description": "A valid answer, used when none is given."},
				"inferred_from": {"description": "Where the default comes from. It is then marked as a guess.",
					"$ref": "#/definitions/words"},
				"rationale": {"description": "The agent's reasons, shown under the controls.", "type": "string"},
				"show_if": {
					"description": "Shows the question only if the answer to an earlier field is among these values.",
					"type": "object", "required": ["field", "in"], "additionalProperties": false,
					"properties": {"field": {"$ref": "#/definitions/id"}, "in": {"type": "array", "minItems": 1}}
				},
				"options": {"type": "array", "items": {"$ref": "#/definitions/option"}},
				"recommended": {"$ref": "#/definitions/optionName"},
				"user_position": {"$ref": "#/definitions/optionName"},
				"option_notes": {
					"type": "object",
					"propertyNames": {"$ref": "#/definitions/optionName"},
					"additionalProperties": {"type": "string"}
				},
				"minimum": {"type": "number"},
				"maximum": {"type": "number"},
				"max_length": {"type": "integer", "minimum": 1},
				"progress_items": {"type": "array", "items": {
					"type": "object", "required": ["label", "status"], "additionalProperties": false,
					"properties": {
						"label": {"$ref": "#/definitions/words"},
						"status": {"$ref": "#/definitions/words"},
						"detail": {"type": "string"},
						"content": {"$ref": "#/definitions/content"}
					}
				}}
			}
		},
		"option": {"anyOf": [
			{"$ref": "#/definitions/words"},
			{
				"type": "object", "required": ["label"], "additionalProperties": false,
				"properties": {
					"label": {"$ref": "#/definitions/words"},
					"value": {"description": "The answer, in place of the label.", "$ref": "#/definitions/words"},
					"description": {"description": "Shown under the label.", "type": "string"},
					"preview": {"description": "Code or a diff to show with the option.", "type": "string"},
					"content": {"$ref": "#/definitions/content"}
				}
			}
		]},
		"content": {"description": "Markdown; {file}, a path to read; {git}, a diff; or a file's {name, text}.",
		"anyOf": [
			{"type": "string"},
			{
				"type": "object", "additionalProperties": false,
				"properties": {
					"file": {"$ref": "#/definitions/words"},
					"git": {
						"description": "With no keys, the working tree against HEAD.",
						"type": "object", "additionalProperties": false,
						"properties": {
							"range": {"description": "Such as main...HEAD.", "$ref": "#/definitions/words"},
							"staged": {"type": "boolean"},
							"paths": {"type": "array", "items": {"$ref": "#/definitions/words"}}
						}
					},
					"name": {"$ref": "#/definitions/words"},
					"text": {"type": "string"},
					"images": {"type": "object", "description": "Filled in by askform."}
				}
			}
		]},
		"optionName": {"type": "string", "description": "One of the question's options."},
		"id": {"type": "string", "minLength": 1},
		"words": {"type": "string", "pattern": "\\S"}
	}
}`

// FormSchema returns the JSON Schema of definitions, which is published as
// form.schema.json. Under "definitions" it has "form" (the top level alone),
// "question" (the keys common to all kinds) and one entry named for each kind.
func FormSchema() Object {
	root := mustParse(formRules)
	definitions := root.object("definitions")
	common := definitions.object("question").object("properties")

	var names, branches []any
	for _, name := range Kinds() {
		names = append(names, string(name))
		branches = append(branches, Object{
			{"if", Object{
				{"required", []any{"type"}},
				{"properties", Object{{"type", Object{{"const", string(name)}}}}},
			}},
			{"then", reference(string(name))},
		})
		definitions.Set(string(name), kinds[name].schema(common))
	}
	definitions.Set("kindName", Object{{"enum", names}})
	definitions.Set("anyKind", Object{
		{"type", "object"},
		{"allOf", append([]any{reference("question")}, branches...)},
	})
	root.Set("definitions", definitions)
	return root
}

// schema returns the kind's rules, closed to the keys that it takes.
func (k kind) schema(common Object) Object {
	rules := Object{{"description", k.purpose}, {"type", "object"}}
	if k.rules != "" {
		rules = append(rules, mustParse(k.rules)...)
	}
	var keys []any
	for _, key := range common {
		if !slices.Contains(k.refuses, key.Key) {
			keys = append(keys, key.Key)
		}
	}
	for _, key := range rules.object("properties") {
		if !common.Has(key.Key) {
			keys = append(keys, key.Key)
		}
	}
	if k.keys != nil {
		rules.Set("properties", documented(rules.object("properties"), k.keys))
	}
	return append(rules, Member{"propertyNames", Object{{"enum", keys}}})
}

// documented returns the properties with a description for each of the keys, and those first.
func documented(properties Object, keys []key) Object {
	var all Object
	for _, key := range keys {
		all.Set(key.name, append(Object{{"description", key.doc}}, properties.object(key.name)...))
	}
	for _, m := range properties {
		if !all.Has(m.Key) {
			all = append(all, m)
		}
	}
	return all
}

func reference(name string) Object {
	return Object{{"$ref", "#/definitions/" + name}}
}

func mustParse(text string) Object {
	value, err := ParseJSON(text)
	if err != nil {
		panic("schema: built-in rules: " + err.Error())
	}
	return value.(Object)
}
