package askuser

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/surface/lenientjson"
	"github.com/askform/askform/internal/surface/plain"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// Request is the input of a question tool, as a form.
type Request struct {
	dialect   *dialect
	questions []importedQuestion
}

type importedQuestion struct {
	source schema.Object // with no nulls, and its options as a list
	field  schema.Object
}

// Import takes the input of Claude's tool, or of another [dialect]. It allows more
// questions and options than the tools do, since a form can show them.
func Import(request schema.Object) (*Request, error) {
	input, err := lenientjson.Members(request, inputKeys())
	if err != nil {
		return nil, err
	}
	entries, _ := lenientjson.List(input.Get("questions"))
	if len(entries) == 0 || len(entries) > schema.MaxQuestions {
		return nil, fmt.Errorf(`"questions" must be a list of 1 to %d questions`, schema.MaxQuestions)
	}
	r := &Request{questions: make([]importedQuestion, len(entries))}
	for i, entry := range entries {
		r.questions[i].source, err = readQuestion(entry)
		if err != nil {
			return nil, fmt.Errorf("questions[%d]: %w", i, err)
		}
	}
	r.dialect, err = dialectOf(input, r.questions)
	if err != nil {
		return nil, err
	}
	for i := range r.questions {
		if err := r.define(i); err != nil {
			return nil, fmt.Errorf("questions[%d]: %w", i, err)
		}
	}
	return r, nil
}

func readQuestion(entry any) (schema.Object, error) {
	question, err := lenientjson.Members(entry, questionKeys())
	if err != nil {
		return nil, err
	}
	if err := lenientjson.CheckTexts(question, "header", "id", "type", "placeholder"); err != nil {
		return nil, err
	}
	if strings.TrimSpace(textOf(question, "question")) == "" {
		return nil, errors.New(`needs its text under "question"`)
	}
	if options, ok := lenientjson.List(question.Get("options")); ok {
		question.Set("options", options)
	} else if question.Has("options") {
		return nil, errors.New(`"options" must be a list`)
	}
	return question, nil
}

// define makes the field for a question.
func (r *Request) define(at int) error {
	question := r.questions[at].source
	shares := func(key string) func(importedQuestion) bool {
		return func(other importedQuestion) bool { return textOf(other.source, key) == textOf(question, key) }
	}
	if key := r.dialect.keyedBy; key != "" {
		if strings.TrimSpace(textOf(question, key)) == "" {
			return fmt.Errorf("needs its %q, by which %s keys answers", key, r.dialect.name)
		}
		if slices.ContainsFunc(r.questions[:at], shares(key)) {
			return fmt.Errorf("has the %q of an earlier one; answers are keyed by it, so each must differ", key)
		}
	}
	text, header := textOf(question, "question"), strings.TrimSpace(textOf(question, "header"))
	sameText := shares("question")
	isRepeated := slices.ContainsFunc(r.questions[:at], sameText) || slices.ContainsFunc(r.questions[at+1:], sameText)
	if header != "" && isRepeated {
		text = words.English.Say("import.labelled", "label", header, "text", text)
	}
	id := cmp.Or(textOf(question, "id"), "question_"+strconv.Itoa(at))
	def := schema.Object{{Key: "id", Value: id}, {Key: "type"}, {Key: "text", Value: text}}
	if hint := textOf(question, "placeholder"); hint != "" {
		def.Set("help_text", hint)
	}
	err := r.defineAnswer(&def, question)
	r.questions[at].field = def
	return err
}

// defineAnswer sets the type and the options. A question has the keys of one dialect at most.
func (r *Request) defineAnswer(def *schema.Object, question schema.Object) error {
	flags := map[string]bool{"multiSelect": false, "multiple": false, "custom": true, "isOther": true, "isSecret": false}
	for _, m := range question {
		if ifAbsent, isFlag := flags[m.Key]; isFlag {
			var err error
			flags[m.Key], err = lenientjson.Flag(question, m.Key, ifAbsent)
			if err != nil {
				return err
			}
		}
	}
	if flags["isSecret"] {
		return errors.New(`"isSecret" asks for a secret, which a form would show and store`)
	}
	many := flags["multiSelect"] || flags["multiple"]
	options, _ := question.Get("options").([]any)
	switch kind := textOf(question, "type"); {
	case kind != "" && kind != "choice" && kind != "text" && kind != "yesno":
		return fmt.Errorf(`the "type" %s is not choice, text or yesno`, lenientjson.Show(kind))
	case (kind == "text" || kind == "yesno") && (many || len(options) > 0):
		return fmt.Errorf(`the "type" %q takes neither "options" nor "multiSelect"`, kind)
	case kind == "yesno":
		options = []any{"Yes", "No"}
	case kind == "text", len(options) == 0 && r.dialect.asksText && flags["custom"]:
		def.Set("type", "text_input")
		return nil
	case len(options) == 0:
		return errors.New(`needs a list of "options"`)
	}
	offers := make([]plain.Offer, len(options))
	for i, entry := range options {
		var err error
		offers[i], err = readOffer(entry)
		if err != nil {
			return fmt.Errorf("options[%d]: %w", i, err)
		}
	}
	def.Set("type", "single_select")
	if many {
		def.Set("type", "multi_select")
	}
	plain.DefineOptions(def, offers)
	if flags["custom"] && flags["isOther"] {
		def.Set("allow_other", true)
	}
	return nil
}

func readOffer(entry any) (plain.Offer, error) {
	if label, isBare := entry.(string); isBare {
		entry = schema.Object{{Key: "label", Value: label}}
	}
	keys := []string{"label", "description", "preview"}
	option, err := lenientjson.Members(entry, keys)
	err = cmp.Or(err, lenientjson.CheckTexts(option, keys...))
	if err != nil {
		return plain.Offer{}, err
	}
	if strings.TrimSpace(textOf(option, "label")) == "" {
		return plain.Offer{}, errors.New(`needs a "label"`)
	}
	return plain.Offer{
		Value:       textOf(option, "label"),
		Description: textOf(option, "description"),
		Preview:     textOf(option, "preview"),
	}, nil
}

func textOf(object schema.Object, key string) string {
	return lenientjson.Text(object, key)
}

// Form returns the definition.
func (r *Request) Form() schema.Object {
	title := words.English.Say("import.questions")
	if len(r.questions) == 1 {
		title = cmp.Or(strings.TrimSpace(textOf(r.questions[0].source, "header")), words.English.Say("import.question"))
	}
	fields := make([]any, len(r.questions))
	for i, q := range r.questions {
		fields[i] = q.field
	}
	return schema.Object{{Key: "title", Value: title}, {Key: "fields", Value: fields}}
}

// Reply returns the tool's output for a verdict that is not invalid. No tool
// has a decline: that, like a cancel, gives no answers.
func (r *Request) Reply(verdict validator.Result) (schema.Object, error) {
	var answers []toolAnswer
	for _, q := range r.questions {
		response := verdict.Responses.Get(textOf(q.field, "id"))
		if response == nil {
			continue
		}
		picks, many := response.([]any)
		if !many {
			picks = []any{response}
		}
		answer := toolAnswer{key: textOf(q.source, r.dialect.keyedBy), many: many}
		for _, pick := range picks {
			if own, ok := pick.(schema.Object); ok {
				pick, answer.own = textOf(own, schema.OtherKey), true
			}
			answer.texts = append(answer.texts, pick.(string))
		}
		answers = append(answers, answer)
	}
	return r.dialect.output(r, answers, verdict.Note), nil
}
