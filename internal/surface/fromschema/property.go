package fromschema

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/surface/lenientjson"
	"github.com/askform/askform/internal/surface/plain"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

// PreviewKey is where, in an option's _meta, Claude's ACP adapter puts its preview.
const PreviewKey = "_claude/askUserQuestionOption"

// Property is one value that a request asks for.
type Property struct {
	Name     string
	Required bool   // it must be present, if only as null or empty
	ID       string // its question's, once that is defined

	node    *node
	own     schema.Object // its whole schema, if it is nested
	options []option
	many    bool           // the answer is a list of the options
	values  map[string]any // the schema's own, by the option's value in the form
}

// Title returns the schema's title for it.
func (p *Property) Title() string { return strings.TrimSpace(lenientjson.Text(p.node.keys, "title")) }

// Description returns the schema's description of it.
func (p *Property) Description() string {
	return strings.TrimSpace(lenientjson.Text(p.node.keys, "description"))
}

// IsNested reports whether it is an object, or a list of more than options.
func (p *Property) IsNested() bool { return p.own != nil }

// IsChoice reports whether it has options.
func (p *Property) IsChoice() bool { return p.options != nil }

// IsFreeText reports whether it takes any string, and has no default.
func (p *Property) IsFreeText() bool {
	return p.node.kind() == "string" && !p.IsChoice() && !slices.ContainsFunc(p.node.keys, func(m schema.Member) bool {
		return isLimit(m) || m.Key == "format" || m.Key == "default"
	})
}

// TakeDefault removes the default, so that nothing answers for the person, and returns it.
func (p *Property) TakeDefault() any {
	start := p.node.keys.Get("default")
	p.node.keys = slices.DeleteFunc(p.node.keys, func(m schema.Member) bool { return m.Key == "default" })
	return start
}

// Wording returns the question's text and its help. The text is "" if it has no name either.
func (p *Property) Wording() (text, help string) {
	text, help = p.Title(), p.Description()
	name := strings.TrimSpace(p.Name)
	switch {
	case p.node.borrowed && name != "" && !strings.EqualFold(text, name):
		// A definition's words name a type: "from" and "to" would both read "City".
		if text == "" {
			return name, help
		}
		return words.English.Say("import.typed", "name", name, "type", text), help
	case text == "" && help != "":
		return help, ""
	}
	return cmp.Or(text, name), help
}

// Define returns the question that asks for it.
func (p *Property) Define(id, text, help string) schema.Object {
	p.ID = id
	def := schema.Object{{Key: "id", Value: id}, {Key: "type"}, {Key: "text", Value: cmp.Or(text, id)}}
	carry := func(from, to string) {
		if value := p.node.keys.Get(from); value != nil && !isMachineBound(value) {
			def.Set(to, value)
		}
	}
	start := p.node.keys.Get("default")
	switch kind := p.node.kind(); {
	case p.own != nil:
		def.Set("type", "request")
		def.Set("name", controlName)
		def.Set("schema", p.own)
	case p.many:
		def.Set("type", "multi_select")
		start = p.defineOptions(&def, start)
		carry("minItems", "min_items")
		carry("maxItems", "max_items")
	case p.IsChoice():
		def.Set("type", "single_select")
		start = p.defineOptions(&def, start)
	case kind == "boolean":
		def.Set("type", "boolean")
	case kind == "number", kind == "integer":
		def.Set("type", "number")
		carry("minimum", "minimum")
		carry("maximum", "maximum")
		carry("exclusiveMinimum", "exclusive_minimum")
		carry("exclusiveMaximum", "exclusive_maximum")
		if kind == "integer" {
			def.Set("integer", true)
		}
	case p.format() == "date":
		def.Set("type", "date")
	default:
		const oneLine = 200
		def.Set("type", "text_input")
		if limit, _ := strconv.Atoi(schema.FormatJSON(p.node.keys.Get("maxLength"))); limit > oneLine && p.format() == "" {
			def.Set("type", "textarea")
		}
		carry("minLength", "min_length")
		carry("maxLength", "max_length")
		if p.hasCheckedFormat() {
			carry("format", "format")
		} else if p.format() != "" {
			help = strings.Join(plain.Present(help, words.English.Say("import.format", "format", p.format())), "\n")
		}
		carry("pattern", "pattern")
	}
	if help != "" {
		def.Set("help_text", help)
	}
	if start != nil {
		def.Set("default", start)
	}
	def.Set("required", p.NeedsAnswer())
	return def
}

// NeedsAnswer reports whether the schema refuses to have the question left empty.
func (p *Property) NeedsAnswer() bool {
	return p.Required && !p.node.nullable() && !p.onlyEmpty() && (!p.many || p.node.keys.Get("minItems") != zero)
}

const zero = json.Number("0")

// isMachineBound knows the bounds that zod gives every integer.
// They would only puzzle a person, so the reply alone is held to them.
func isMachineBound(value any) bool {
	return value == json.Number("9007199254740991") || value == json.Number("-9007199254740991")
}

func (p *Property) format() string {
	return cmp.Or(lenientjson.Text(p.node.keys, "format"), lenientjson.Text(p.node.keys, "contentEncoding"))
}

// hasCheckedFormat reports whether the format is one that a form has. In JSON
// Schema any other is a remark.
func (p *Property) hasCheckedFormat() bool {
	return slices.Contains([]string{"email", "uri", "date", "date-time"}, lenientjson.Text(p.node.keys, "format"))
}

// onlyEmpty reports whether it is a string or a list that may hold nothing.
func (p *Property) onlyEmpty() bool {
	limit := map[string]string{"string": "maxLength", "array": "maxItems"}[p.node.kind()]
	return p.node.keys.Get(limit) == zero
}

func (p *Property) empty() any {
	if p.node.kind() == "array" {
		return []any{}
	}
	return ""
}

func emptyOption(value any) option {
	return option{value, schema.Object{{Key: "title", Value: words.English.Say("import.empty")}}}
}

// defineOptions adds the options, and returns a default in their terms. A form's
// options are strings that are not blank, so any other value stands as its JSON.
func (p *Property) defineOptions(def *schema.Object, start any) any {
	var offers []plain.Offer
	standIns, taken := map[string]string{}, plain.Distinct{} // by each value's JSON
	p.values = map[string]any{}
	for _, o := range p.options {
		key := schema.FormatJSON(o.value)
		if standIns[key] != "" {
			continue
		}
		offer := o.offer()
		offer.Value = taken.Of(offer.Value) // 1 and "1" are two options.
		standIns[key], p.values[offer.Value] = offer.Value, o.value
		offers = append(offers, offer)
	}
	plain.DefineOptions(def, offers)

	standIn := func(value any) any {
		if name := standIns[schema.FormatJSON(value)]; name != "" {
			return name
		}
		return value
	}
	list, isList := lenientjson.List(start)
	if !p.many || !isList {
		return standIn(start)
	}
	picks := make([]any, len(list))
	for i, value := range list {
		picks[i] = standIn(value)
	}
	return picks
}

func (o option) offer() plain.Offer {
	meta, _ := o.about.Get("_meta").(schema.Object)
	extra, _ := meta.Get(PreviewKey).(schema.Object)
	offer := plain.Offer{Label: lenientjson.Text(o.about, "title"), Preview: lenientjson.Text(extra, "preview")}
	// Older adapters put the description into both _meta and the title.
	offer.Description = cmp.Or(lenientjson.Text(o.about, "description"), lenientjson.Text(extra, "description"))
	offer.Label = strings.TrimSuffix(offer.Label, " — "+offer.Description)
	offer.Value, _ = o.value.(string)
	if strings.TrimSpace(offer.Value) == "" {
		offer.Value = schema.FormatJSON(o.value)
	}
	switch o.value {
	case true:
		offer.Label = cmp.Or(offer.Label, words.English.Say("boolean.yes"))
	case false:
		offer.Label = cmp.Or(offer.Label, words.English.Say("boolean.no"))
	}
	return offer
}

// scalarKind is the JSON Schema type of a value, or "" for a list or an object.
func scalarKind(value any) string {
	switch value.(type) {
	case string:
		return "string"
	case json.Number:
		return "number"
	case bool:
		return "boolean"
	}
	return ""
}
