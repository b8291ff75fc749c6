package text

import (
	"strconv"
	"strings"

	"github.com/askform/askform/internal/match"
	"github.com/askform/askform/internal/surface/plain"
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeValue] = shape{
		read:       value,
		part:       fieldKey,
		takesJSON:  true,
		spansLines: true,
		list:       (*writer).fields,
		advice:     fieldsAdvice,
	}
}

// value reads JSON. What is none is a string, unless it begins as a list or an object does.
func value(q *schema.Question, typed string) any {
	text, ok := written(q, typed).(string)
	if !ok {
		return taken(q)
	}
	inner, _ := unfence(text)
	parsed, err := schema.ParseJSON(inner)
	switch {
	case err == nil && parsed != nil:
		return parsed
	case strings.HasPrefix(inner, "{"), strings.HasPrefix(inner, "["):
		return schema.Unread{Text: text, Reason: "is not JSON: " + err.Error()}
	}
	return text
}

// fieldKey finds a field by its number, its name or its title.
func fieldKey(_ *keys, q *schema.Question, name string, numberFirst bool) string {
	var names, titles []string
	for _, field := range q.Fields {
		names, titles = append(names, field.ID), append(titles, field.Text)
	}
	named, _ := match.New(names, titles).Find(name)
	switch numbered := place(name, len(names)); {
	case numbered >= 0 && (numberFirst || named < 0):
		return names[numbered]
	case named >= 0:
		return names[named]
	}
	return ""
}

func (r *reader) fieldAnswer(l line) any {
	for _, field := range l.q.Fields {
		if field.ID == l.part {
			return r.sight.Answer(field, l.value)
		}
	}
	return l.value
}

func (w *writer) fields(q *schema.Question) string {
	if q.Fields == nil {
		return w.Say("plain.json") + "\n\n" + fenced("", plain.Clean(schema.FormatJSON(q.Schema)))
	}
	return w.parts(q.Fields, func(i int) string { return strconv.Itoa(q.Number) + "." + strconv.Itoa(i+1) + " " })
}

// parts lists the questions within a question, each after its key.
func (w *writer) parts(fields []*schema.Question, key func(i int) string) string {
	var entries []string
	for i, field := range fields {
		name := plain.Inert(plain.Line(field.Text))
		if !field.Required {
			name = w.Say("question.optional", "question", name)
		}
		heading := "- " + key(i) + name
		entry := strings.Join(plain.Present(heading, prose("  ", plain.Guidance(field, w.whole)...)), hardBreak)
		if list := shapes[field.Shape].list; list != nil {
			entry += "\n  " + strings.ReplaceAll(list(w, field), "\n", "\n  ")
		}
		entries = append(entries, entry)
	}
	return strings.Join(entries, "\n")
}

func fieldsAdvice(w *writer, q *schema.Question, _ *chooser, _ string) []string {
	if q.Fields == nil {
		return nil
	}
	return []string{w.Say("text.how.fields", "key", strconv.Itoa(q.Number)+".1")}
}
