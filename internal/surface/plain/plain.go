// Package plain says in plain text what the widget shows with badges and
// panels, so that a form keeps its point on every surface. All that it returns
// is free of control characters, apart from line breaks and tabs.
package plain

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

// ErrNothingOpen is the error for asking a form that has no open question.
var ErrNothingOpen = errors.New("nothing is left to ask")

// Preamble is what the form says before its first question, without the title.
func Preamble(form *schema.Form) []string {
	agent := ""
	if form.Agent != "" {
		agent = words.In(form.Lang).Say("plain.asked_by", "agent", Line(form.Agent))
	}
	return Present(agent, Clean(form.Description))
}

// Opening is what stands above the open questions: a caller's message and, until some are
// answered, the form's preamble and its content.
func Opening(whole, open *schema.Form, message string) (introduction []string, lead schema.Content) {
	introduction = Present(Clean(message))
	if len(open.Questions) < len(whole.Questions) {
		return introduction, schema.Content{}
	}
	return append(introduction, Preamble(whole)...), whole.Content
}

// Guidance is what helps to answer: help, limits, default and condition.
func Guidance(q *schema.Question, whole *schema.Form) []string {
	lines := []string{Condition(q, whole), Clean(q.HelpText), q.Limits(), format(q), paths(q)}
	if q.Pattern != "" {
		lines = append(lines, words.In(q.Lang).Say("plain.pattern", "pattern", Line(q.Pattern)))
	}
	switch {
	case q.InferredFrom != "":
		guess, reason := Answer(q, q.Default), Line(q.InferredFrom)
		lines = append(lines, words.In(q.Lang).Say("plain.guessed", "answer", guess, "reason", reason))
	case q.Default != nil:
		lines = append(lines, words.In(q.Lang).Say("plain.default", "answer", Answer(q, q.Default)))
	}
	return Present(lines...)
}

func format(q *schema.Question) string {
	switch q.Format {
	case "date":
		return words.In(q.Lang).Say("plain.format.date")
	case "email":
		return words.In(q.Lang).Say("plain.format.email")
	case "uri":
		return words.In(q.Lang).Say("plain.format.uri")
	}
	return ""
}

// paths says what kind of path is asked for, if any is.
func paths(q *schema.Question) string {
	if q.TakesFiles() {
		return words.In(q.Lang).Say("plain.file")
	}
	lang := words.In(q.Lang)
	kind := map[string]string{
		"file":      lang.Say("plain.path.file"),
		"directory": lang.Say("plain.path.directory"),
		"either":    lang.Say("plain.path.either"),
	}[q.PathKind]
	if len(q.PathOptions) == 0 {
		return kind
	}
	return kind + " " + lang.Say("plain.path.options", "paths", Line(strings.Join(q.PathOptions, ", ")))
}

// Condition says when q applies, or is "" if it always does.
func Condition(q *schema.Question, whole *schema.Form) string {
	if q.ShowIf == nil {
		return ""
	}
	isSource := func(s *schema.Question) bool { return s.ID == q.ShowIf.Field }
	source := whole.Questions[slices.IndexFunc(whole.Questions, isSource)]
	lang := words.In(q.Lang)
	values, labels := make([]string, len(q.ShowIf.In)), labelsOf(source)
	for i, value := range q.ShowIf.In {
		values[i] = Line(wordAnswer(lang, value, labels))
	}
	if source.PicksSeveral() {
		return lang.Say("plain.only_if_includes", "question", Line(source.Text), "answers", lang.Either(values))
	}
	return lang.Say("plain.only_if_is", "question", Line(source.Text), "answers", lang.Either(values))
}

// Facts are the items that are only to be read, such as consequences.
func Facts(q *schema.Question) []string {
	if AsksByItem(q) {
		return nil
	}
	facts := make([]string, len(q.Items))
	for i, item := range q.Items {
		facts[i] = strings.Join(Present(ItemLabel(words.In(q.Lang), item), Line(item.Detail)), ": ")
	}
	return facts
}

// Rationale is the reasoning under its heading, or "".
func Rationale(q *schema.Question) string {
	if q.Rationale == "" {
		return ""
	}
	return q.RationaleTitle + ": " + Clean(q.Rationale)
}

// Context is all that belongs with q apart from its wording and its options,
// for a surface that has one text to put it in.
func Context(q *schema.Question, whole *schema.Form) []string {
	lines := append(Guidance(q, whole), Present(Shown(q))...)
	if facts := Facts(q); len(facts) > 0 {
		for i, item := range q.Items {
			facts[i] = strings.Join(Present(facts[i], Content(words.In(q.Lang), item.Content)), "\n")
		}
		lines = append(lines, q.ItemsTitle+":\n- "+strings.Join(facts, "\n- "))
	}
	return append(lines, Present(Rationale(q))...)
}

// ItemLabel is an item's name with its tag.
func ItemLabel(lang *words.Language, item schema.Item) string {
	return Tagged(Line(item.Label), Present(Line(lang.Status(item.Tag))))
}

// ItemDetails are what a row to rule on says below its name.
func ItemDetails(lang *words.Language, item schema.Item) []string {
	if item.Source == "" {
		return Present(Clean(item.Detail))
	}
	return Present(Clean(item.Detail), lang.Say("item.source", "source", Line(item.Source)))
}

// Tags are an option's badges.
func Tags(lang *words.Language, o schema.Option) []string {
	tags := Present(o.Badge)
	if o.UserPosition {
		tags = append(tags, lang.Say("plain.yours"))
	}
	if len(o.Endorsements) > 0 {
		tags = append(tags, lang.Say("plain.backed_by", "names", Line(strings.Join(o.Endorsements, ", "))))
	}
	return tags
}

// Tagged puts tags in parentheses after a name.
func Tagged(name string, tags []string) string {
	if len(tags) == 0 {
		return name
	}
	return name + " (" + strings.Join(tags, "; ") + ")"
}

// Answer words a canonical answer to q on one line.
func Answer(q *schema.Question, answer any) string {
	if q.IsSecret() && answer != nil {
		return words.In(q.Lang).Say("secret.hidden")
	}
	if shapes[q.Shape].saidAsJSON {
		return Line(schema.FormatJSON(answer))
	}
	if files, ok := answer.([]any); ok && q.TakesFiles() {
		names := make([]any, len(files))
		for i, entry := range files {
			file, _ := entry.(schema.Object)
			names[i] = file.Get("name")
		}
		answer = names
	}
	return Line(wordAnswer(words.In(q.Lang), answer, labelsOf(q)))
}

func labelsOf(q *schema.Question) map[string]string {
	labels := make(map[string]string, len(q.Options))
	for _, o := range q.Options {
		labels[o.Value] = o.Label
	}
	return labels
}

func wordAnswer(lang *words.Language, answer any, labels map[string]string) string {
	var parts []string
	switch answer := answer.(type) {
	case string:
		if label, ok := labels[answer]; ok {
			return label
		}
		return answer
	case json.Number:
		return lang.Number(string(answer))
	case []any:
		for _, entry := range answer {
			parts = append(parts, wordAnswer(lang, entry, labels))
		}
	case schema.Object:
		for _, m := range answer {
			valueLabels := labels
			if lang.IsEnglish() || m.Key == schema.OtherKey || m.Key == schema.EditKey {
				valueLabels = nil
			}
			parts = append(parts, keyInWords(lang, m.Key)+": "+wordAnswer(lang, m.Value, valueLabels))
		}
	}
	return strings.Join(parts, ", ")
}

// keyInWords names own words as the person would type them. Any other key is an item's.
func keyInWords(lang *words.Language, key string) string {
	switch key {
	case schema.OtherKey:
		return lang.Word("reply.other")
	case schema.EditKey:
		return lang.Word("reply.edit")
	}
	return key
}

// Present leaves out the blank texts.
func Present(texts ...string) []string {
	return slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return strings.TrimSpace(text) == "" })
}
