package elicit

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/askform/askform/internal/surface/fromschema"
	"github.com/askform/askform/internal/surface/lenientjson"
	"github.com/askform/askform/internal/surface/plain"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// Request is an elicitation request, as a form.
type Request struct {
	title   string
	about   string
	asked   []*fromschema.Property
	fields  []any             // the question for each
	customs map[string]string // by a choice's name, the property that takes its own words
}

// Import takes the params of an MCP or ACP elicitation/create request.
func Import(params schema.Object) (*Request, error) {
	if mode := params.Get("mode"); mode != nil && mode != "form" {
		return nil, fmt.Errorf("the mode %s has no form to show", lenientjson.Show(mode))
	}
	if err := lenientjson.CheckTexts(params, "message"); err != nil {
		return nil, err
	}
	rules, err := objectSchema(params.Get("requestedSchema"))
	if err != nil {
		return nil, fmt.Errorf("requestedSchema: %w", err)
	}
	message := strings.TrimSpace(lenientjson.Text(params, "message"))
	first, more, _ := strings.Cut(message, "\n")
	r := &Request{
		title: cmp.Or(strings.TrimSpace(first), rules.Title, words.English.Say("import.questions")),
		about: strings.Join(plain.Present(strings.TrimSpace(more), rules.Description), "\n"),
	}
	r.pairOwnWords(rules.Properties, params.Has("sessionId") || params.Has("requestId"))

	ids := plain.Distinct{schema.Sentinel: 1}
	for _, p := range r.asked {
		id := p.Name
		if strings.TrimSpace(id) == "" {
			id = "unnamed"
		}
		text, help := p.Wording()
		switch {
		case !adapterName.MatchString(p.Name):
		case p.Description() != "":
			text, help = p.Description(), ""
		case len(r.asked) == 1 && message != "": // The adapter moves a lone question into the message.
			text, r.title, r.about = message, cmp.Or(p.Title(), words.English.Say("import.question")), ""
		}
		def := p.Define(ids.Of(id), text, help)
		if r.customs[p.Name] != "" {
			def = slices.Insert(def, len(def)-1, schema.Member{Key: "allow_other", Value: true})
		}
		r.fields = append(r.fields, def)
	}
	return r, nil
}

// objectSchema reads the schema of an elicitation's content.
func objectSchema(value any) (*fromschema.Schema, error) {
	rules, err := new(fromschema.Reader).Read(value)
	switch {
	case err != nil:
		return nil, err
	case rules.Lone:
		return nil, errors.New(`the type must be "object"`)
	case rules.NotAsked != nil:
		return nil, fmt.Errorf("property %s: its schema cannot be asked", lenientjson.Show(rules.NotAsked[0]))
	}
	return rules, nil
}

// Claude's ACP adapter names its properties so, and titles them with a short header.
var adapterName = regexp.MustCompile(`^question_\d+$`)

// pairOwnWords folds each Other field of Claude's ACP adapter into its choice.
// Elsewhere a property with its suffix may be a question in its own right.
func (r *Request) pairOwnWords(properties []*fromschema.Property, isACP bool) {
	choices := map[string]bool{}
	for _, p := range properties {
		choices[p.Name] = p.IsChoice() && !p.Required
	}
	r.customs = map[string]string{}
	for _, p := range properties {
		choice, ok := strings.CutSuffix(p.Name, customSuffix)
		if ok && choices[choice] && p.IsFreeText() && !p.Required && (isACP || p.Title() == "Other") {
			r.customs[choice] = p.Name
		} else {
			r.asked = append(r.asked, p)
		}
	}
}

// Properties returns those that the form asks for.
func (r *Request) Properties() []*fromschema.Property {
	return r.asked
}

// Form returns the definition. A request without properties asks only for consent.
func (r *Request) Form() schema.Object {
	fields := r.fields
	if len(fields) == 0 {
		fields = []any{schema.Object{
			{Key: "id", Value: "proceed"},
			{Key: "type", Value: "boolean"},
			{Key: "text", Value: words.English.Say("import.proceed")},
		}}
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
	case verdict.Status == validator.Declined, len(r.asked) == 0 && verdict.Responses.Get("proceed") == "No":
		result.Set("action", string(schema.Decline))
	case verdict.Status == validator.Answered:
		if err := fromschema.Check(r.asked, verdict); err != nil {
			return nil, err
		}
		content := schema.Object{}
		for _, p := range r.asked {
			if value, send := p.Value(verdict); send {
				content = append(content, schema.Member{Key: p.Name, Value: value})
			}
			custom, answer := r.customs[p.Name], verdict.Responses.Get(p.ID)
			own := ownWordsIn(answer)
			// The adapter takes words beside a single pick for a note on it.
			if _, isPick := answer.(string); isPick && custom != "" && adapterName.MatchString(p.Name) {
				own, note = note, ""
			}
			if own != "" {
				content = append(content, schema.Member{Key: custom, Value: own})
			}
		}
		result = schema.Object{{Key: "action", Value: string(schema.Accept)}, {Key: "content", Value: content}}
	}
	if note != "" {
		result.Set("_meta", plain.NoteMeta(note))
	}
	return result, nil
}

// ownWordsIn returns the own words in a canonical answer, or "".
func ownWordsIn(answer any) string {
	picks, isList := answer.([]any)
	if !isList {
		picks = []any{answer}
	}
	for _, pick := range picks {
		if own, ok := pick.(schema.Object); ok {
			return lenientjson.Text(own, schema.OtherKey)
		}
	}
	return ""
}
