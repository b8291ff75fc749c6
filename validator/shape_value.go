package validator

import (
	"encoding/json"
	"slices"
	"strconv"

	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeValue] = &shape{
		prepare:  (*Form).compileOwn,
		isEmpty:  func(answer any) bool { return !isNested(answer) && isEmpty(answer) },
		steps:    (*question).valueSteps,
		spell:    (*question).spellValue,
		breaches: func(q *question, value any) []fault { return q.own.check(value) },
		ask:      func(q *question) string { return q.words().Say("hint.answer") },
		hint:     valueHint,
		mend:     (*question).mendValue,
		fold:     foldFields,
		retell:   func(_ *question, answer any) string { return retellValue(answer) },
		written:  retellValue,
		isReady:  func(q *question) bool { return q.own != nil },
		hasParts: func(q *question) bool { return q.fields != nil },
	}
}

// otherReading is the JSON in a string, or the text of a number or a boolean. It may be nil.
func otherReading(value any) any {
	switch value := value.(type) {
	case string:
		if inner, err := schema.ParseJSON(value); err == nil && inspect(inner, maxAnswerEntries) == nil {
			return inner
		}
	case json.Number, bool:
		return schema.FormatJSON(value)
	}
	return nil
}

// mendValue takes the other reading of a value that the schema refuses, if it accepts that.
// A number that is only out of range stays a number.
func (q *question) mendValue(value any) (any, bool) {
	if _, isText := value.(string); !isText && !slices.ContainsFunc(q.own.check(value), isWrongSort) {
		return nil, false
	}
	other, faults := q.spellValue(otherReading(value))
	return other, !q.isEmpty(other) && faults == nil && q.own.check(other) == nil
}

func isWrongSort(f fault) bool {
	return len(f.path) == 0 && (f.code == CodeWrongType || f.code == CodeNotAnOption)
}

func (q *question) valueSteps(answer any) int64 {
	if q.own == nil || answer == nil {
		return 0
	}
	return q.own.steps(answer) + q.own.steps(otherReading(answer))
}

// spellValue respells the properties of a flat object, as the answers to their fields would be.
func (q *question) spellValue(answer any) (any, []fault) {
	given, ok := answer.(schema.Object)
	if !ok || q.fields == nil {
		return answer, nil
	}
	object := slices.Clone(given)
	var faults []fault
	for i, m := range object {
		at := slices.Index(q.items.Values, m.Key)
		if at < 0 || q.fields[at].shape.spellField == nil {
			continue
		}
		field := q.fields[at]
		var found []fault
		object[i].Value, found = field.shape.spellField(field, m.Value)
		faults = append(faults, under(found, m.Key)...)
	}
	return object, faults
}

func (q *question) spellAllListed(value any) (any, []fault) {
	list, isList := value.([]any)
	if !isList {
		return value, nil
	}
	list = slices.Clone(list)
	var faults []fault
	for i := range list {
		var found []fault
		list[i], found = q.spellListed(list[i])
		faults = gather(faults, under(found, strconv.Itoa(i))...)
	}
	return list, faults
}

// spellListed gives the schema's own value for the option that is named.
func (q *question) spellListed(value any) (any, []fault) {
	name, faults := spellOption(value, q.options)
	if text, ok := name.(string); ok && faults == nil {
		if at, _ := q.options.Find(text); at >= 0 {
			return q.Source.Get("enum").([]any)[at], nil
		}
	}
	return value, faults
}

// foldFields lays properties over those of an earlier reply. An empty one is taken out.
func foldFields(q *question, flat schema.Object, earlier any) (any, []fault) {
	object, _ := earlier.(schema.Object)
	object, flat = append(schema.Object{}, object...), slices.Clone(flat)
	for i, m := range flat {
		if at, _ := q.items.Find(m.Key); at >= 0 {
			flat[i].Key = q.items.Values[at]
		}
		object = without(object, flat[i].Key)
		if !q.isEmpty(m.Value) {
			object = append(object, flat[i])
		}
	}
	faults := repeatedKeys(flat)
	if faults != nil {
		faults[0].typed = asWritten(flat)
	}
	return object, faults
}

// valueHint words a field's fault as that field's own question would, where that fits.
func valueHint(f fault) string {
	if at := slices.Index(f.q.items.Values, f.item()); at >= 0 {
		if field := f.q.fields[at]; f.code != CodeConflict && (f.code != CodeFormat || field.Format != "") {
			f.q = field
			return hint(f)
		}
	}
	switch {
	case f.code == CodeTooLarge, f.code == CodeRequired && len(f.path) == 0:
		return ""
	case f.code == CodeSyntax && len(f.path) == 0:
		return f.q.words().Say("hint.json")
	}
	// What the schema has against a value is worded only in English.
	if lang := f.q.words(); !lang.IsEnglish() && len(f.path) == 0 {
		return lang.Say("hint.value.whole")
	} else if !lang.IsEnglish() {
		return lang.Say("hint.value", "problem", place(f.path))
	}
	problem := (&wording{stage: StageDefinition, budget: suggestionBudget}).message(f)
	if len(f.path) > 0 && f.code != CodeUnknownKey {
		problem = place(f.path) + ": " + problem
	}
	return f.q.words().Say("hint.value", "problem", problem)
}

// retellValue writes a value as JSON, unless it holds words that could not be read.
func retellValue(answer any) string {
	if !isNested(answer) || inspect(answer, maxAnswerEntries) != nil {
		return asWritten(answer)
	}
	return schema.FormatJSON(answer)
}
