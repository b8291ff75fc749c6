// Package partial finds what can be drawn of a form that a model is still writing.
package partial

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// untitled stands in for a title that the model has yet to write.
const untitled = "…"

// Drawable is the start of a form.
type Drawable struct {
	// Form is a valid definition. If there is no question yet, it has only the title and the language.
	Form      schema.Object
	Title     string
	Questions int
}

// SoFar takes a form's JSON that is cut off anywhere, or that a library has closed where it was cut.
// What the validator refuses may be only half-written, so it is left out and is no error.
func SoFar(text string) Drawable {
	members, questions := wholeParts(text)
	title, _ := members.Get("title").(string)
	if strings.TrimSpace(title) == "" {
		members.Set("title", untitled)
	}
	for _, form := range candidates(members, questions) {
		compiled, err := validator.Compile([]byte(schema.FormatJSON(form)))
		if err == nil {
			return Drawable{Form: form, Title: title, Questions: len(compiled.Definition().Questions)}
		}
	}
	heading := schema.Object{{Key: "title", Value: title}, {Key: "lang", Value: members.Get("lang")}}
	return Drawable{Form: heading, Title: title}
}

// candidates are the form with all its questions, and then without the last, which a library may have closed.
func candidates(members schema.Object, questions []any) (forms []schema.Object) {
	for count := len(questions); count >= max(1, len(questions)-1); count-- {
		form := slices.Clone(members)
		form.Set("fields", questions[:count])
		forms = append(forms, form)
	}
	return forms
}

// wholeParts reads up to the cut, and gives the questions apart from the form's other members.
func wholeParts(text string) (members schema.Object, questions []any) {
	decoder := json.NewDecoder(strings.NewReader(text))
	if !opens(decoder, '{') {
		return nil, nil
	}
	for decoder.More() {
		token, _ := decoder.Token() // At the cut there is no token, and no value follows.
		key, _ := token.(string)
		if key == "fields" || key == "questions" {
			questions = wholeItems(decoder)
			continue
		}
		value, isWhole := next(decoder)
		if !isWhole {
			break
		}
		members.Set(key, value)
	}
	return members, questions
}

func wholeItems(decoder *json.Decoder) (items []any) {
	if !opens(decoder, '[') {
		return nil
	}
	for decoder.More() {
		item, isWhole := next(decoder)
		if !isWhole {
			return items
		}
		items = append(items, item)
	}
	_, _ = decoder.Token() // The list's end, if it has one yet.
	return items
}

func opens(decoder *json.Decoder, bracket json.Delim) bool {
	token, err := decoder.Token()
	return err == nil && token == bracket
}

// next reads a value as package schema does, which keeps the order of keys and the digits of numbers.
func next(decoder *json.Decoder) (value any, isWhole bool) {
	var source json.RawMessage
	if decoder.Decode(&source) != nil {
		return nil, false
	}
	value, err := schema.ParseJSON(string(source))
	return value, err == nil
}
