package elicit

import (
	"encoding/json"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface/internal/words"
)

// Dialect is what a client's schemas can hold. Some clients refuse a keyword
// that their protocol does not define, so no other is ever written.
type Dialect struct {
	Early bool // MCP 2025-06-18: no mode, oneOf or lists, and defaults for booleans only
	ACP   bool // options have descriptions and previews
	Basic bool // the client cannot draw numbers or lists, whatever its protocol
}

// previewKey is where Claude's ACP adapter puts an option's preview.
const previewKey = "_claude/askUserQuestionOption"

// Render returns the params of elicitation/create, without an ACP scope.
//
// A recommendation or suggestion is listed first and named as such, but is never
// a "default": clients fill those in unasked.
func Render(whole, open *schema.Form, introduction []string, dialect Dialect) schema.Object {
	w := writer{Dialect: dialect, whole: whole, properties: schema.Object{}}
	paragraphs := slices.Clone(introduction)
	for _, q := range open.Questions {
		if q.Shape == schema.ShapeNone {
			paragraphs = append(paragraphs, strings.Join(slices.Insert(words.Context(q, whole), 0, words.Line(q.Text)), "\n"))
		} else {
			w.question(q)
		}
	}

	rules := schema.Object{{Key: "type", Value: "object"}, {Key: "properties", Value: w.properties}}
	if w.required != nil {
		rules.Set("required", w.required)
	}
	var params schema.Object
	if !w.Early {
		params.Set("mode", "form")
	}
	params.Set("message", strings.Join(paragraphs, "\n\n"))
	params.Set("requestedSchema", rules)
	return params
}

type writer struct {
	Dialect
	whole      *schema.Form
	properties schema.Object
	required   []any
}

// field is a property before it is written.
type field struct {
	name, kind, title string
	about             []string
	rules             schema.Object
	start             any // its default, or nil
	required          bool
}

func (w *writer) add(f field) {
	property := schema.Object{{Key: "type", Value: f.kind}, {Key: "title", Value: f.title}}
	if about := words.Present(f.about...); len(about) > 0 {
		property.Set("description", strings.Join(about, "\n"))
	}
	property = append(property, f.rules...)
	if f.start != nil && (!w.Early || f.kind == "boolean") && isClean(f.start) {
		property.Set("default", f.start)
	} else if f.start != nil {
		f.required = false // Leaving it out is the only way to take the default.
	}
	w.properties = append(w.properties, schema.Member{Key: f.name, Value: property})
	if f.required {
		w.required = append(w.required, f.name)
	}
}

func (w *writer) question(q *schema.Question) {
	f := field{
		name: name(w.whole, q), kind: "string", title: words.Line(q.Text), about: words.Context(q, w.whole),
		start: q.Default, required: q.Required && q.ShowIf == nil,
	}
	switch {
	case q.Shape == schema.ShapeText:
		w.add(textField(q, f))
	case q.Shape == schema.ShapeNumber:
		w.add(w.numberField(q, f))
	case q.Shape == schema.ShapeOne:
		w.add(w.pickField(q, f, q.Options))
	case q.Shape == schema.ShapeMany && (w.Early || w.Basic):
		w.tickBoxes(q, f)
	case q.Shape == schema.ShapeMany:
		w.add(w.listField(q, f))
	case q.Shape == schema.ShapeOrder && len(q.Options) > maxPlaced:
		w.add(typedOrder(q, f))
	default:
		w.parts(q, f)
	}
	if q.AllowOther {
		w.add(field{name: f.name + customSuffix, kind: "string", title: "Other", about: []string{"Your own words for “" + f.title + "”"}})
	}
}

func textField(q *schema.Question, f field) field {
	setCount(&f.rules, "minLength", q.MinLength)
	setCount(&f.rules, "maxLength", q.MaxLength)
	if q.Format != "" {
		f.rules.Set("format", q.Format)
	}
	return f
}

func (w *writer) numberField(q *schema.Question, f field) field {
	if w.Basic {
		if start, ok := f.start.(json.Number); ok {
			f.start = string(start)
		}
		return f
	}
	low, high := q.Minimum, q.Maximum
	if f.kind = "number"; q.Integer {
		// ACP's bounds for an integer are 64-bit integers, and are not written 1.0.
		f.kind, low, high = "integer", whole64(low, true), whole64(high, false)
		if start, ok := f.start.(json.Number); ok {
			if f.start = whole64(start, true); f.start == json.Number("") {
				f.start, f.required = nil, false
			}
		}
	}
	if low != "" {
		f.rules.Set("minimum", low)
	}
	if high != "" {
		f.rules.Set("maximum", high)
	}
	return f
}

// whole64 rounds a number up or down, and returns "" if 64 bits cannot hold it.
func whole64(n json.Number, up bool) json.Number {
	r, ok := new(big.Rat).SetString(string(n))
	if !ok {
		return ""
	}
	whole := new(big.Int).Div(r.Num(), r.Denom())
	if up && !r.IsInt() {
		whole.Add(whole, big.NewInt(1))
	}
	if !whole.IsInt64() {
		return ""
	}
	return json.Number(whole.String())
}

// pickField asks a boolean question in words too: an untouched tick box would
// come back as No.
func (w *writer) pickField(q *schema.Question, f field, options []schema.Option) field {
	if q.AllowOther {
		// Own words stand in for a pick, and a filled-in pick cannot be emptied.
		f.start, f.required = nil, false
	}
	f.about = append(f.about, w.optionNotes(options)...)
	if !w.Early {
		f.rules.Set("oneOf", w.titled(options))
		return f
	}
	var values, titles []any
	for _, o := range options {
		values, titles = append(values, constant(o.Value)), append(titles, title(o))
	}
	f.rules = schema.Object{{Key: "enum", Value: values}, {Key: "enumNames", Value: titles}}
	return f
}

func (w *writer) listField(q *schema.Question, f field) field {
	f.kind, f.about = "array", append(f.about, w.optionNotes(q.Options)...)
	least := 0
	if f.required { // Otherwise an empty list must get through.
		least = max(q.MinItems, 1)
	}
	if q.AllowOther {
		least, f.required = least-1, false
	}
	if start, ok := f.start.([]any); ok && slices.ContainsFunc(start, func(entry any) bool { _, own := entry.(schema.Object); return own }) {
		f.start = nil
	}
	setCount(&f.rules, "minItems", least)
	setCount(&f.rules, "maxItems", q.MaxItems)
	f.rules.Set("items", schema.Object{{Key: "anyOf", Value: w.titled(q.Options)}})
	return f
}

func (w *writer) tickBoxes(q *schema.Question, whole field) {
	start, _ := q.Default.([]any)
	for i, o := range q.Options {
		f := field{name: partName(w.whole, q, i+1), kind: "boolean", title: whole.title + " — " + title(o), about: whole.about}
		f.about, whole.about = append(f.about, words.Clean(o.Description), words.Clean(o.Preview)), nil
		if slices.Contains(start, any(o.Value)) {
			f.start = true
		}
		w.add(f)
	}
}

func typedOrder(q *schema.Question, f field) field {
	f.about = append(f.about, "Type "+strconv.Itoa(q.MaxItems)+" of these numbers in order, as #1, #2, #3:")
	for i, o := range q.StartingOrder() {
		f.about = append(f.about, strings.Join(words.Present("#"+strconv.Itoa(i+1)+" "+title(o), words.Clean(o.Description)), ": "))
	}
	if q.Suggested != nil {
		f.about = append(f.about, "They are listed in the order that I propose, which y takes.")
	}
	return f
}

func (w *writer) parts(q *schema.Question, whole field) {
	start, _ := q.Default.(schema.Object)
	for i, part := range words.Parts(q, w.whole) {
		f := field{
			name: partName(w.whole, q, part.Number), kind: "string", title: whole.title + " — " + part.Label,
			about: words.ItemDetails(part.Item), start: start.Get(part.Key), required: whole.required,
		}
		options := part.Options(q)
		if i == 0 {
			f.about = append(f.about, whole.about...)
		} else {
			options = withoutNotes(options)
		}
		w.add(w.pickField(q, f, options))
		if q.AllowEdit {
			w.add(field{name: f.name + wordingSuffix, kind: "string", title: "New wording", about: []string{"If you chose Edit for “" + part.Label + "”"}})
		}
	}
}

func withoutNotes(options []schema.Option) []schema.Option {
	options = slices.Clone(options)
	for i := range options {
		options[i].Description, options[i].Preview = "", ""
	}
	return options
}

func title(o schema.Option) string {
	return words.Tagged(words.Line(o.Label), words.Tags(o))
}

func (w *writer) titled(options []schema.Option) []any {
	list := make([]any, len(options))
	for i, o := range options {
		entry := schema.Object{{Key: "const", Value: constant(o.Value)}, {Key: "title", Value: title(o)}}
		if w.ACP && o.Description != "" {
			entry.Set("description", words.Clean(o.Description))
		}
		if w.ACP && o.Preview != "" {
			entry.Set("_meta", schema.Object{{Key: previewKey, Value: schema.Object{{Key: "preview", Value: words.Clean(o.Preview)}}}})
		}
		list[i] = entry
	}
	return list
}

// optionNotes carries in the description what MCP's options have no place for.
func (w *writer) optionNotes(options []schema.Option) []string {
	var notes []string
	for _, o := range options {
		if about := words.Present(words.Clean(o.Description), words.Clean(o.Preview)); !w.ACP && len(about) > 0 {
			notes = append(notes, "• "+words.Line(o.Label)+": "+strings.Join(about, "\n"))
		}
	}
	return notes
}

func setCount(rules *schema.Object, keyword string, count int) {
	if count > 0 {
		rules.Set(keyword, json.Number(strconv.Itoa(count)))
	}
}
