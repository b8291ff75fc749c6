package session

import (
	"slices"
	"strings"

	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// A value is its entry's Text, as JSON. With no text, a flat one is made of the Rows.
func init() {
	shapes[schema.ShapeValue] = shape{start: startValue, answer: value, hints: valueHints, rules: valueRules}
}

// startValue puts a default into the fields, if they can hold all of it.
func startValue(q *schema.Question) Entry {
	if q.Default == nil {
		return Entry{}
	}
	object, isObject := q.Default.(schema.Object)
	rows := map[string]Entry{}
	for _, field := range q.Fields {
		row := rowOf(field, object.Get(field.ID))
		if strings.TrimSpace(row.Text) != "" && !strings.Contains(row.Text, "\n") || row.Picked != nil {
			rows[field.ID] = row
		}
	}
	if !isObject || len(rows) == 0 || len(rows) < len(object) {
		return Entry{Text: schema.FormatJSON(q.Default)}
	}
	return Entry{Rows: rows}
}

func rowOf(field *schema.Question, value any) (row Entry) {
	if field.Options == nil {
		return Holding(field, value)
	}
	picks, isList := value.([]any)
	if !isList {
		picks = []any{value}
	}
	for i, listed := range field.Source.Get("enum").([]any) {
		if slices.Contains(picks, listed) {
			row.Picked = append(row.Picked, field.Options[i].Value)
		}
	}
	return row
}

func value(q *schema.Question, entry Entry) any {
	if strings.TrimSpace(entry.Text) != "" {
		parsed, err := schema.ParseJSON(entry.Text)
		if err != nil {
			return schema.Unread{Text: entry.Text}
		}
		return parsed
	}
	object := schema.Object{}
	for _, field := range q.Fields {
		if row := entry.Rows[field.ID]; strings.TrimSpace(row.Text) != "" || len(row.Picked) > 0 {
			object = append(object, schema.Member{Key: field.ID, Value: shapes[field.Shape].answer(field, row)})
		}
	}
	if len(object) == 0 && (!q.Required || q.Fields == nil) {
		return q.Cleared()
	}
	for _, field := range q.Fields { // To tick nothing is an answer too.
		if field.PicksSeveral() && field.Required && !object.Has(field.ID) {
			object.Set(field.ID, []any{})
		}
	}
	return object
}

func valueHints(q *schema.Question, problems []validator.Problem) []string {
	hints := make([]string, len(q.Fields)+1)
	for _, problem := range slices.Backward(problems) {
		at := slices.IndexFunc(q.Fields, func(field *schema.Question) bool { return field.ID == problem.Item })
		if at < 0 {
			at = len(q.Fields)
		}
		hints[at] = problem.Hint
	}
	return hints
}

// valueRules say only what is missing, or is not JSON. The schema is for the validator alone.
func valueRules(q *schema.Question) schema.Object {
	fields := make([]any, len(q.Fields))
	for i, field := range q.Fields {
		rules := schema.Object{{Key: "key", Value: field.ID}}
		if field.PicksSeveral() {
			rules.Set("many", field.Required)
		} else if field.Required {
			rules.Set("required", Rules(field).Get("required"))
		}
		fields[i] = rules
	}
	lang := words.In(q.Lang)
	rules := requiring(q, lang.Say("hint.answer"))
	rules.Set("json", lang.Say("hint.json"))
	rules.Set("fields", fields)
	return rules
}
