package validator

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/schema"
)

// maxAnswerEntries allows for every option and an Other.
const maxAnswerEntries = schema.MaxOptions + 1

// isEmpty reports whether a value holds nothing: null, blank text, [] or {}.
func isEmpty(value any) bool {
	switch value := value.(type) {
	case string:
		return strings.TrimSpace(value) == ""
	case []any:
		return len(value) == 0
	case schema.Object:
		return len(value) == 0
	}
	return value == nil
}

// judge respells one non-empty answer, then checks it against the question's
// schema. The faults' paths start at the answer.
func (q *question) judge(answer any) (any, []fault) {
	if q.Shape == schema.ShapeNone {
		return nil, []fault{{code: CodeNotAnOption, got: answer, rule: "was given, but this question is display-only and takes no answer", q: q}}
	}
	value, faults := q.spell(answer)
	if !anyTooLarge(faults) {
		faults = inOrder(append(faults, q.check(value, faults)...), value)
	}
	// Text is kept as typed, unless only its outer spaces are in the way.
	if text, ok := value.(string); ok && faults != nil && q.Shape == schema.ShapeText {
		if trimmed := strings.TrimSpace(text); trimmed != text && q.breaches(trimmed) == nil {
			return trimmed, nil
		}
	}
	for i := range faults {
		faults[i].q = q
	}
	return value, faults
}

// check leaves out whatever follows from a fault already found in spelling.
func (q *question) check(value any, spelling []fault) []fault {
	faults := q.breaches(value)
	if len(spelling) > 0 {
		known := map[string]bool{}
		for _, f := range spelling {
			known[pointer(f.path)] = true
		}
		faults = slices.DeleteFunc(faults, func(f fault) bool {
			return known[pointer(f.path)] || len(f.path) > 1 && known[pointer(f.path[:1])]
		})
	}
	for i, f := range faults {
		if f.code == CodeFormat {
			faults[i].want = q.Format
		}
	}
	return faults
}

// spell gives the canonical value where exactly one reading fits. What has no
// reading comes back as it is, for the schema to refuse.
func (q *question) spell(answer any) (any, []fault) {
	answer, faults := q.unwrap(answer)
	if faults != nil {
		return answer, faults
	}
	switch q.Shape {
	case schema.ShapeText:
		if text, ok := answer.(string); ok && q.Format == "date" {
			return spellDate(text)
		}
		return spellText(answer), nil
	case schema.ShapeNumber:
		if text, ok := answer.(string); ok {
			return spellNumber(text)
		}
		return answer, nil
	case schema.ShapeOne:
		return q.spellPick(answer)
	case schema.ShapeRulings:
		return q.spellRulings(answer)
	default:
		return q.spellList(answer)
	}
}

// unwrap reads a JSON string only where a list or an object is due.
func (q *question) unwrap(answer any) (any, []fault) {
	switch q.Shape {
	case schema.ShapeMany, schema.ShapeOrder:
		return unwrap[[]any](answer, maxAnswerEntries)
	case schema.ShapeRulings:
		return unwrap[schema.Object](answer, maxAnswerEntries)
	}
	return answer, nil
}

func spellText(value any) any {
	switch text := value.(type) {
	case json.Number:
		return string(text)
	case string:
		if strings.Contains(text, "\r") {
			return unixLines(text)
		}
	}
	return value
}

func unixLines(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// spellOption finds the option that a string, number or boolean names.
func spellOption(value any, options *Matcher) (any, []fault) {
	var name string
	switch given := value.(type) {
	case string:
		if options.has(given) {
			return value, nil
		}
		name = given
	case json.Number:
		name = string(given)
	case bool:
		name = strconv.FormatBool(given)
	default:
		return value, nil
	}
	at, rivals := options.Find(name)
	if truth, ok := spellTruth(strings.TrimSpace(name)); ok && at < 0 && rivals == nil {
		at, rivals = options.Find(map[bool]string{true: "Yes", false: "No"}[truth])
	}
	switch {
	case at >= 0:
		return options.values[at], nil
	case rivals != nil:
		return name, []fault{{code: CodeAmbiguous, got: value, known: rivals}}
	}
	return name, nil
}

// spellPick reads one option, or the person's own words in its place.
func (q *question) spellPick(answer any) (any, []fault) {
	value, faults := spellOption(answer, q.options)
	if faults != nil {
		return value, faults
	}
	if text, ok := value.(string); ok {
		if q.AllowEdit && text == schema.EditKey {
			return value, []fault{{code: CodeBlank, rule: `an edit needs its new wording, as {"edit": "…"}`}}
		}
		if at, _ := q.options.Find(text); at >= 0 || !q.AllowOther && !q.AllowEdit {
			return value, nil
		}
		if value, faults = unwrap[schema.Object](text, maxAnswerEntries); faults != nil {
			return value, faults
		}
	}
	own, ok := value.(schema.Object)
	if !ok || len(own) != 1 {
		return value, nil
	}
	key, words := fold(own[0].Key), spellText(own[0].Value)
	if key == schema.OtherKey && !q.AllowOther {
		// Quoted whole, however long: this message is all that is kept of it.
		return value, []fault{{code: CodeNotAnOption, rule: "this question takes only its options, but the person wrote " + schema.FormatJSON(words)}}
	}
	if isEmpty(words) {
		words = ""
	}
	return schema.Object{{Key: key, Value: words}}, nil
}

func (q *question) spellList(answer any) (any, []fault) {
	entries, ok := answer.([]any)
	if !ok {
		return answer, nil
	}
	var faults []fault
	list, others := make([]any, len(entries)), 0
	for i, entry := range entries {
		var found []fault
		list[i], found = q.spellPick(entry)
		if own, ok := list[i].(schema.Object); ok && found == nil && own.Has(schema.OtherKey) {
			if others++; others > 1 {
				found = []fault{{code: CodeRepeated, got: own, rule: "is a second entry in own words; a list takes one"}}
			}
		}
		if found != nil {
			faults = append(faults, under(found, strconv.Itoa(i))...)
		}
	}
	return list, faults
}

// spellRulings also puts the rulings in the order of the items.
func (q *question) spellRulings(answer any) (any, []fault) {
	given, ok := answer.(schema.Object)
	if !ok {
		return answer, nil
	}
	var faults []fault
	rulings, ruled := make(schema.Object, len(q.Items)), make([]bool, len(q.Items))
	var unknown schema.Object
	for _, m := range given {
		at, rivals := q.items.Find(m.Key)
		switch {
		case rivals != nil:
			faults = append(faults, fault{code: CodeAmbiguous, path: []string{m.Key}, got: m.Key, known: rivals})
		case at < 0:
			unknown = append(unknown, m)
		case ruled[at]:
			faults = append(faults, fault{code: CodeRepeatedKey, path: []string{q.Items[at].Key}})
		default:
			ruling, found := q.spellPick(m.Value)
			rulings[at], ruled[at] = schema.Member{Key: q.Items[at].Key, Value: ruling}, true
			faults = append(faults, under(found, q.Items[at].Key)...)
		}
	}
	return append(without(rulings, ""), unknown...), faults // No item's key is empty.
}
