// Package plain says in plain text what the widget shows with badges and
// panels, so that a form keeps its point on every surface. All that it returns
// is free of control characters, apart from line breaks and tabs.
package plain

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

// Preamble is what the form says before its first question, without the title.
func Preamble(form *schema.Form) []string {
	agent := ""
	if form.Agent != "" {
		agent = words.Say("plain.asked_by", "agent", Line(form.Agent))
	}
	return Present(agent, Clean(form.Description))
}

// Guidance is what helps to answer: help, limits, default and condition.
func Guidance(q *schema.Question, whole *schema.Form) []string {
	lines := []string{Condition(q, whole), Clean(q.HelpText), q.Limits(), format(q), paths(q)}
	if q.Pattern != "" {
		lines = append(lines, words.Say("plain.pattern", "pattern", Line(q.Pattern)))
	}
	switch {
	case q.InferredFrom != "":
		lines = append(lines, words.Say("plain.guessed", "answer", Answer(q, q.Default), "reason", Line(q.InferredFrom)))
	case q.Default != nil:
		lines = append(lines, words.Say("plain.default", "answer", Answer(q, q.Default)))
	}
	return Present(lines...)
}

func format(q *schema.Question) string {
	switch q.Format {
	case "date":
		return words.Say("plain.format.date")
	case "email":
		return words.Say("plain.format.email")
	case "uri":
		return words.Say("plain.format.uri")
	}
	return ""
}

// paths says what kind of path is asked for, if any is.
func paths(q *schema.Question) string {
	if q.Shape == schema.ShapeFiles {
		return words.Say("plain.file")
	}
	kind := map[string]string{
		"file": words.Say("plain.path.file"), "directory": words.Say("plain.path.directory"), "either": words.Say("plain.path.either"),
	}[q.PathKind]
	if len(q.PathOptions) == 0 {
		return kind
	}
	return kind + " " + words.Say("plain.path.options", "paths", Line(strings.Join(q.PathOptions, ", ")))
}

// Condition says when q applies, or is "" if it always does.
func Condition(q *schema.Question, whole *schema.Form) string {
	if q.ShowIf == nil {
		return ""
	}
	source := whole.Questions[slices.IndexFunc(whole.Questions, func(s *schema.Question) bool { return s.ID == q.ShowIf.Field })]
	values, labels := make([]string, len(q.ShowIf.In)), labelsOf(source)
	for i, value := range q.ShowIf.In {
		values[i] = Line(wordAnswer(value, labels))
	}
	if source.Shape == schema.ShapeMany {
		return words.Say("plain.only_if_includes", "question", Line(source.Text), "answers", words.Either(values))
	}
	return words.Say("plain.only_if_is", "question", Line(source.Text), "answers", words.Either(values))
}

// Facts are the items that are only to be read, such as consequences.
func Facts(q *schema.Question) []string {
	if q.Shape == schema.ShapeRulings {
		return nil
	}
	facts := make([]string, len(q.Items))
	for i, item := range q.Items {
		facts[i] = strings.Join(Present(ItemLabel(item), Line(item.Detail)), ": ")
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
			facts[i] = strings.Join(Present(facts[i], Content(item.Content)), "\n")
		}
		lines = append(lines, q.ItemsTitle+":\n- "+strings.Join(facts, "\n- "))
	}
	return append(lines, Present(Rationale(q))...)
}

// ItemLabel is an item's name with its tag.
func ItemLabel(item schema.Item) string {
	return Tagged(Line(item.Label), Present(Line(words.Tag(item.Tag))))
}

// ItemDetails are what a row to rule on says below its name.
func ItemDetails(item schema.Item) []string {
	if item.Source == "" {
		return Present(Clean(item.Detail))
	}
	return Present(Clean(item.Detail), words.Say("item.source", "source", Line(item.Source)))
}

// Tags are an option's badges.
func Tags(o schema.Option) []string {
	tags := Present(o.Badge)
	if o.UserPosition {
		tags = append(tags, words.Say("plain.yours"))
	}
	if len(o.Endorsements) > 0 {
		tags = append(tags, words.Say("plain.backed_by", "names", Line(strings.Join(o.Endorsements, ", "))))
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
	if q.Shape == schema.ShapeSecret && answer != nil {
		return words.Say("secret.hidden")
	}
	if q.Shape == schema.ShapeValue {
		return Line(schema.FormatJSON(answer))
	}
	if files, ok := answer.([]any); ok && q.Shape == schema.ShapeFiles {
		names := make([]any, len(files))
		for i, entry := range files {
			file, _ := entry.(schema.Object)
			names[i] = file.Get("name")
		}
		answer = names
	}
	return Line(wordAnswer(answer, labelsOf(q)))
}

func labelsOf(q *schema.Question) map[string]string {
	labels := make(map[string]string, len(q.Options))
	for _, o := range q.Options {
		labels[o.Value] = o.Label
	}
	return labels
}

func wordAnswer(answer any, labels map[string]string) string {
	var parts []string
	switch answer := answer.(type) {
	case string:
		if label, ok := labels[answer]; ok {
			return label
		}
		return answer
	case json.Number:
		return string(answer)
	case []any:
		for _, entry := range answer {
			parts = append(parts, wordAnswer(entry, labels))
		}
	case schema.Object:
		for _, m := range answer {
			parts = append(parts, m.Key+": "+wordAnswer(m.Value, nil))
		}
	}
	return strings.Join(parts, ", ")
}

// Present leaves out the blank texts.
func Present(texts ...string) []string {
	return slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return strings.TrimSpace(text) == "" })
}
