package elicit

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface/internal/plain"
	"github.com/askform/askform/validator"
)

// Request is an elicitation request, as a form.
type Request struct {
	rules   schema.Object // the requested schema
	title   string
	about   string
	imports []*imported
}

// imported is the question for one property.
type imported struct {
	name       string // the property's
	kind       string
	required   bool
	custom     string            // the property that takes own words, if any
	constants  map[string]string // by the option's value, where they differ
	definition schema.Object
}

// noteKey is where a result's _meta carries the person's note.
const noteKey = "askform/note"

// Import takes the params of an MCP or ACP elicitation/create request.
func Import(params schema.Object) (*Request, error) {
	if mode := params.Get("mode"); mode != nil && mode != "form" {
		return nil, fmt.Errorf("the mode %s has no form to show", schema.FormatJSON(mode))
	}
	rules, err := subset(params.Get("requestedSchema"))
	if err != nil {
		return nil, err
	}
	message := strings.TrimSpace(textOf(params, "message"))
	first, more, _ := strings.Cut(message, "\n")
	r := &Request{rules: rules, title: cmp.Or(strings.TrimSpace(first), textOf(rules, "title"), words.Say("import.questions"))}
	r.about = strings.Join(plain.Present(strings.TrimSpace(more), textOf(rules, "description")), "\n")

	isACP := params.Has("sessionId") || params.Has("requestId")
	properties := rules.Get("properties").(schema.Object)
	if len(properties) > 2*schema.MaxQuestions {
		return nil, fmt.Errorf("requestedSchema has more than %d questions", schema.MaxQuestions)
	}
	required, _ := rules.Get("required").([]any)
	customs, ids := map[string]bool{}, plain.Distinct{schema.Sentinel: 1}
	for _, m := range properties {
		property, _ := properties.Get(m.Key + customSuffix).(schema.Object)
		customs[m.Key+customSuffix] = isChoice(m.Value.(schema.Object)) && isOwnWords(property, isACP) &&
			!slices.Contains(required, any(m.Key)) && !slices.Contains(required, any(m.Key+customSuffix))
	}
	for _, m := range properties {
		if customs[m.Key] {
			continue
		}
		q := &imported{name: m.Key, required: slices.Contains(required, any(m.Key))}
		if customs[m.Key+customSuffix] {
			q.custom = m.Key + customSuffix
		}
		id := m.Key
		if strings.TrimSpace(id) == "" {
			id = "unnamed"
		}
		q.define(ids.Of(id), m.Value.(schema.Object))
		r.imports = append(r.imports, q)
	}
	r.nameLoneQuestion(message, properties)
	return r, nil
}

func isChoice(property schema.Object) bool {
	return property.Has("enum") || property.Has("oneOf") || property.Has("items")
}

// isOwnWords knows the Other field of Claude's ACP adapter. Elsewhere a property
// with its suffix may be a question in its own right.
func isOwnWords(property schema.Object, isACP bool) bool {
	return property.Get("type") == "string" && (isACP || property.Get("title") == "Other") &&
		!slices.ContainsFunc(property, func(m schema.Member) bool { return m.Key != "type" && !slices.Contains(annotations, m.Key) })
}

// The adapter names its properties so, and titles them with a short header.
var adapterName = regexp.MustCompile(`^question_\d+$`)

// nameLoneQuestion undoes the adapter's moving a lone question into the message.
func (r *Request) nameLoneQuestion(message string, properties schema.Object) {
	if len(r.imports) != 1 || !adapterName.MatchString(r.imports[0].name) || message == "" {
		return
	}
	if property := properties.Get(r.imports[0].name).(schema.Object); !property.Has("description") {
		r.imports[0].definition.Set("text", message)
		r.title, r.about = cmp.Or(strings.TrimSpace(textOf(property, "title")), words.Say("import.question")), ""
	}
}

func (q *imported) define(id string, property schema.Object) {
	q.kind = textOf(property, "type")
	wording, help := strings.TrimSpace(textOf(property, "title")), strings.TrimSpace(textOf(property, "description"))
	if help != "" && (wording == "" || adapterName.MatchString(q.name)) {
		wording, help = help, ""
	}
	def := schema.Object{{Key: "id", Value: id}, {Key: "type"}, {Key: "text", Value: cmp.Or(wording, id)}}
	carry := func(from, to string) {
		if value := property.Get(from); value != nil {
			def.Set(to, value)
		}
	}
	start, required := property.Get("default"), q.required

	switch {
	case q.kind == "boolean":
		def.Set("type", "boolean")
	case q.kind == "number", q.kind == "integer":
		def.Set("type", "number")
		carry("minimum", "minimum")
		carry("maximum", "maximum")
		if q.kind == "integer" {
			def.Set("integer", true)
		}
	case q.kind == "array":
		def.Set("type", "multi_select")
		q.defineOptions(&def, property.Get("items").(schema.Object), "anyOf")
		carry("minItems", "min_items")
		carry("maxItems", "max_items")
		required = required && property.Get("minItems") != json.Number("0")
	case isChoice(property):
		def.Set("type", "single_select")
		q.defineOptions(&def, property, "oneOf")
	case property.Get("format") == "date":
		def.Set("type", "date")
	default:
		const oneLine = 200
		def.Set("type", "text_input")
		if limit, _ := strconv.Atoi(schema.FormatJSON(property.Get("maxLength"))); limit > oneLine {
			def.Set("type", "textarea")
		}
		carry("minLength", "min_length")
		carry("maxLength", "max_length")
		carry("format", "format")
		carry("pattern", "pattern")
	}
	if help != "" {
		def.Set("help_text", help)
	}
	if q.custom != "" {
		def.Set("allow_other", true)
	}
	if start != nil {
		def.Set("default", start)
	}
	def.Set("required", required)
	q.definition = def
}

func (q *imported) defineOptions(def *schema.Object, choice schema.Object, titledKey string) {
	entries, titled := choice.Get(titledKey).([]any)
	if !titled {
		values, _ := choice.Get("enum").([]any)
		names, _ := choice.Get("enumNames").([]any)
		for i, value := range values {
			entry := schema.Object{{Key: "const", Value: value}}
			if i < len(names) {
				entry.Set("title", names[i])
			}
			entries = append(entries, entry)
		}
	}
	var options []plain.Offer
	q.constants = map[string]string{}
	for _, entry := range entries {
		option := entry.(schema.Object)
		meta, _ := option.Get("_meta").(schema.Object)
		extra, _ := meta.Get(previewKey).(schema.Object)
		o := plain.Offer{Value: textOf(option, "const"), Label: textOf(option, "title"), Preview: textOf(extra, "preview")}
		// Older adapters put the description into both _meta and the title.
		o.Description = cmp.Or(textOf(option, "description"), textOf(extra, "description"))
		o.Label = strings.TrimSuffix(o.Label, " — "+o.Description)
		if strings.TrimSpace(o.Value) == "" { // A form's option cannot be blank.
			stand := schema.FormatJSON(o.Value)
			q.constants[stand], o.Value = o.Value, stand
		}
		options = append(options, o)
	}
	plain.DefineOptions(def, options)
}

// Form returns the definition. A request without properties asks only for consent.
func (r *Request) Form() schema.Object {
	fields := []any{}
	for _, q := range r.imports {
		fields = append(fields, q.definition)
	}
	if len(fields) == 0 {
		fields = append(fields, schema.Object{{Key: "id", Value: "proceed"}, {Key: "type", Value: "boolean"}, {Key: "text", Value: words.Say("import.proceed")}})
	}
	form := schema.Object{{Key: "title", Value: r.title}}
	if r.about != "" {
		form.Set("description", r.about)
	}
	form.Set("fields", fields)
	return form
}

// Reply returns the result to send for a verdict that is not invalid. Silence
// is a cancel. If the requested schema refuses the content, the error is a
// [*validator.Error] that keeps the answers.
func (r *Request) Reply(verdict validator.Result) (schema.Object, error) {
	result := schema.Object{{Key: "action", Value: string(schema.Cancel)}}
	note := verdict.Note
	switch {
	case verdict.Status == validator.Declined, len(r.imports) == 0 && verdict.Responses.Get("proceed") == "No":
		result.Set("action", string(schema.Decline))
	case verdict.Status == validator.Answered:
		content := schema.Object{}
		for _, q := range r.imports {
			q.convert(&content, verdict.Responses.Get(textOf(q.definition, "id")))
			// The adapter takes words beside a single pick for a note on it.
			if note != "" && q.custom != "" && q.kind == "string" && adapterName.MatchString(q.name) && content.Has(q.name) {
				content.Set(q.custom, note)
				note = ""
			}
		}
		if err := validator.CheckSchema(r.rules, content); err != nil {
			if bad, ok := errors.AsType[*validator.Error](err); ok {
				bad.Result.Accepted = slices.DeleteFunc(slices.Clone(verdict.Responses), func(m schema.Member) bool {
					return slices.Contains(verdict.Defaulted, m.Key) || slices.ContainsFunc(bad.Result.Errors, func(p validator.Problem) bool { return p.Field == m.Key })
				})
				bad.Result.Note = verdict.Note
			}
			return nil, err
		}
		result = schema.Object{{Key: "action", Value: string(schema.Accept)}, {Key: "content", Value: content}}
	}
	if note != "" {
		result.Set("_meta", schema.Object{{Key: noteKey, Value: note}})
	}
	return result, nil
}

// CheckSchema reports a requested schema that is not JSON Schema at all.
func (r *Request) CheckSchema() error {
	err := validator.CheckSchema(r.rules, schema.Object{})
	if bad, ok := errors.AsType[*validator.Error](err); ok && bad.Result.Errors[0].Code == validator.CodeRequired {
		return nil
	}
	return err
}

func (q *imported) convert(content *schema.Object, answer any) {
	var own any
	constant := func(pick any) any {
		if given, ok := pick.(schema.Object); ok {
			own = given.Get(schema.OtherKey)
			return nil
		}
		if value, ok := q.constants[pick.(string)]; ok {
			return value
		}
		return pick
	}
	switch value := answer.(type) {
	case nil:
		if q.required && q.kind == "array" {
			answer = []any{}
		}
	case json.Number:
		if r, ok := new(big.Rat).SetString(string(value)); ok && q.kind == "integer" {
			answer = json.Number(r.Num().String())
		}
	case []any:
		list := []any{}
		for _, pick := range value {
			if c := constant(pick); c != nil {
				list = append(list, c)
			}
		}
		if answer = list; len(list) == 0 {
			answer = nil
		}
	default:
		if answer = constant(value); q.kind == "boolean" {
			answer = value == "Yes"
		}
	}
	if answer != nil {
		*content = append(*content, schema.Member{Key: q.name, Value: answer})
	}
	if own != nil {
		*content = append(*content, schema.Member{Key: q.custom, Value: own})
	}
}
