package askuser

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface/internal/plain"
	"github.com/askform/askform/validator"
)

// Request is an input of the tool, as a form.
type Request struct {
	questions []any
	title     string
	fields    []any
}

// Import takes the tool's input. It allows more questions and options than the
// tool does, since a form can show them.
func Import(input schema.Object) (*Request, error) {
	r := &Request{title: words.Say("import.questions")}
	if r.questions, _ = input.Get("questions").([]any); len(r.questions) == 0 {
		return nil, errors.New(`"questions" must be a list of one or more questions`)
	}
	texts := map[string]bool{}
	for i, entry := range r.questions {
		question, _ := entry.(schema.Object)
		field, err := importQuestion(question, "question_"+strconv.Itoa(i))
		if err != nil {
			return nil, fmt.Errorf("questions[%d]: %w", i, err)
		}
		wording := textOf(question, "question")
		if texts[wording] {
			return nil, fmt.Errorf("questions[%d]: the text of an earlier question; answers are keyed by it, so each must differ", i)
		}
		texts[wording], r.fields = true, append(r.fields, field)
		if len(r.questions) == 1 {
			r.title = cmp.Or(strings.TrimSpace(textOf(question, "header")), words.Say("import.question"))
		}
	}
	return r, nil
}

func importQuestion(question schema.Object, id string) (schema.Object, error) {
	if strings.TrimSpace(textOf(question, "question")) == "" {
		return nil, errors.New(`needs its text under "question"`)
	}
	def := schema.Object{{Key: "id", Value: id}, {Key: "type", Value: "single_select"}, {Key: "text", Value: question.Get("question")}}
	switch question.Get("multiSelect") {
	case true, "true":
		def.Set("type", "multi_select")
	case false, "false", nil:
	default:
		return nil, errors.New(`"multiSelect" must be true or false`)
	}
	options, _ := question.Get("options").([]any)
	if len(options) == 0 {
		return nil, errors.New(`needs a list of "options"`)
	}
	offers := make([]plain.Offer, len(options))
	for i, entry := range options {
		option, _ := entry.(schema.Object)
		label, isPlain := entry.(string)
		if !isPlain {
			label = textOf(option, "label")
		}
		if strings.TrimSpace(label) == "" {
			return nil, fmt.Errorf(`options[%d] needs a "label"`, i)
		}
		offers[i] = plain.Offer{Value: label, Description: textOf(option, "description"), Preview: textOf(option, "preview")}
	}
	plain.DefineOptions(&def, offers)
	def.Set("allow_other", true)
	return def, nil
}

func textOf(object schema.Object, key string) string {
	text, _ := object.Get(key).(string)
	return text
}

// Form returns the definition.
func (r *Request) Form() schema.Object {
	return schema.Object{{Key: "title", Value: r.title}, {Key: "fields", Value: r.fields}}
}

// Reply returns the tool's output for a verdict that is not invalid. The tool
// has no decline: that, like a cancel, gives no answers. A note goes with the
// first question.
func (r *Request) Reply(verdict validator.Result) (schema.Object, error) {
	answers := schema.Object{}
	for i, question := range r.questions {
		wording := textOf(question.(schema.Object), "question")
		switch answer := verdict.Responses.Get(textOf(r.fields[i].(schema.Object), "id")).(type) {
		case nil:
		case []any:
			items := make([]string, len(answer))
			for i, pick := range answer {
				if items[i] = label(pick); strings.Contains(items[i], ", ") || strings.Contains(items[i], `"`) {
					items[i] = schema.FormatJSON(items[i])
				}
			}
			answers.Set(wording, strings.Join(items, ", "))
		default:
			answers.Set(wording, label(answer))
		}
	}
	output := schema.Object{{Key: "questions", Value: r.questions}, {Key: "answers", Value: answers}}
	if verdict.Note != "" {
		first := textOf(r.questions[0].(schema.Object), "question")
		output.Set("annotations", schema.Object{{Key: first, Value: schema.Object{{Key: "notes", Value: verdict.Note}}}})
	}
	return output, nil
}

func label(pick any) string {
	if own, ok := pick.(schema.Object); ok {
		return textOf(own, schema.OtherKey)
	}
	return pick.(string)
}
