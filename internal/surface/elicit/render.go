package elicit

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/surface/fromschema"
	"github.com/askform/askform/internal/surface/plain"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

// Dialect is what a client's schemas can hold. Some clients refuse a keyword
// that their protocol does not define, so no other is ever written.
type Dialect struct {
	Early bool // MCP 2025-06-18: no mode, oneOf or lists, and defaults for booleans only
	ACP   bool // options have descriptions and previews
	Basic bool // the client cannot draw numbers or lists, whatever its protocol
	// Preselects is for a client that may return the first option of a choice that nobody has
	// touched. Each choice without a default then begins with an option that decides nothing. Nor is a
	// default of several lines put in its box, which may join them and return that as the answer.
	Preselects bool
	// ShowsValues is for a client that shows an option's value beside its title. The title is then the value.
	ShowsValues bool
	// InRounds says that the caller will ask again for whatever is left open.
	InRounds bool
	// SessionID is the scope that ACP requires. The default is a placeholder.
	SessionID string
}

// render returns the params of elicitation/create, without an ACP scope.
//
// A recommendation or suggestion is listed first and named as such, but is never
// a "default": clients fill those in unasked.
func render(whole, open *schema.Form, introduction []string, dialect Dialect) schema.Object {
	w := writer{
		Language: words.In(whole.Lang), Dialect: dialect, whole: whole,
		message: slices.Clone(introduction), properties: schema.Object{},
	}
	for _, q := range open.Questions {
		if !w.InRounds || !plain.Waits(q) {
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
	params.Set("message", strings.Join(w.message, "\n\n"))
	params.Set("requestedSchema", rules)
	return params
}

type writer struct {
	*words.Language
	Dialect
	whole      *schema.Form
	message    []string // its paragraphs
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
	if about := plain.Present(f.about...); len(about) > 0 {
		property.Set("description", strings.Join(about, "\n"))
	}
	property = append(property, f.rules...)
	if w.writesDefault(f) {
		property.Set("default", f.start)
	} else if f.start != nil {
		f.required = false // Leaving it out is the only way to take the default.
	}
	w.properties = append(w.properties, schema.Member{Key: f.name, Value: property})
	if f.required {
		w.required = append(w.required, f.name)
	}
}

func (w *writer) writesDefault(f field) bool {
	text, _ := f.start.(string)
	if w.Preselects && strings.Contains(text, "\n") {
		return false
	}
	return f.start != nil && (!w.Early || f.kind == "boolean") && isClean(f.start)
}

func (w *writer) question(q *schema.Question) {
	f := field{
		name: name(w.whole, q), kind: "string", title: plain.Line(q.Text), about: plain.Context(q, w.whole),
		start: q.Default, required: q.Required && q.ShowIf == nil,
	}
	shapes[q.Shape].write(w, q, f)
}

// ownWords is the field beside f for a question that allows Other.
func (w *writer) ownWords(f field) field {
	about := []string{w.Say("elicit.own_words", "question", f.title)}
	return field{name: f.name + customSuffix, kind: "string", title: w.Say("widget.other"), about: about}
}

// defersWords reports whether a field for own words waits until a pick has asked for
// it. A basic client gives each field a screen, and so would ask for them every time.
func (d Dialect) defersWords() bool {
	return d.InRounds && d.Basic
}

func (w *writer) title(o schema.Option) string {
	return titleOf(w.Language, o)
}

func (w *writer) titled(options []schema.Option) []any {
	list := make([]any, len(options))
	for i, o := range options {
		entry := schema.Object{{Key: "const", Value: constant(o.Value)}, {Key: "title", Value: w.title(o)}}
		if w.ACP && o.Description != "" {
			entry.Set("description", plain.Clean(o.Description))
		}
		if w.ACP && o.Preview != "" {
			preview := schema.Object{{Key: "preview", Value: plain.Clean(o.Preview)}}
			entry.Set("_meta", schema.Object{{Key: fromschema.PreviewKey, Value: preview}})
		}
		list[i] = entry
	}
	return list
}

// optionNotes carries in the description what MCP's options have no place for.
func (w *writer) optionNotes(options []schema.Option) []string {
	var notes []string
	for _, o := range options {
		about := plain.Present(plain.Clean(o.Description), plain.Clean(o.Preview))
		note := "• " + plain.Line(o.Label) + ": " + strings.Join(about, "\n")
		switch shown := plain.Content(w.Language, o.Content); {
		case shown != "": // Also for ACP, where only some clients show a preview.
			notes = append(notes, note+"\n"+shown)
		case !w.ACP && len(plain.Present(o.Description, o.Preview)) > 0:
			notes = append(notes, note)
		}
	}
	return notes
}

func setCount(rules *schema.Object, keyword string, count int) {
	if count > 0 {
		rules.Set(keyword, json.Number(strconv.Itoa(count)))
	}
}
