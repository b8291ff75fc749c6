package elicit

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/askform/askform/internal/surface/plain"
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeMany] = shape{
		write: func(w *writer, q *schema.Question, f field) {
			if w.Early || w.Basic {
				w.tickBoxes(q, f)
			} else {
				w.add(w.listField(q, f))
			}
			if q.AllowOther {
				w.add(w.ownWords(f))
			}
		},
		read:  ticked,
		parts: func(q *schema.Question) int { return len(q.Options) },
	}
}

func (w *writer) listField(q *schema.Question, f field) field {
	f.kind, f.about = "array", append(f.about, w.optionNotes(q.Options)...)
	least := 0
	if f.required { // Otherwise an empty list must get through.
		least = max(q.MinItems, 1)
	}
	if q.AllowOther {
		least, f.required = least-1, false
	}
	isOwnWords := func(entry any) bool { _, own := entry.(schema.Object); return own }
	if start, ok := f.start.([]any); ok && slices.ContainsFunc(start, isOwnWords) {
		f.start = nil
	}
	setCount(&f.rules, "minItems", least)
	setCount(&f.rules, "maxItems", q.MaxItems)
	if titles := w.titlesAsValues(q, q.Options); titles != nil {
		f.rules.Set("items", schema.Object{{Key: "type", Value: "string"}, {Key: "enum", Value: titles}})
		f.start = w.startByTitle(f.start, q.Options)
		return f
	}
	f.rules.Set("items", schema.Object{{Key: "anyOf", Value: w.titled(q.Options)}})
	return f
}

func (w *writer) tickBoxes(q *schema.Question, whole field) {
	start, _ := q.Default.([]any)
	for i, o := range q.Options {
		f := field{name: partName(w.whole, q, i+1), kind: "boolean", title: whole.title + " — " + w.title(o)}
		own := []string{plain.Clean(o.Description), plain.Content(w.Language, o.Content), plain.Clean(o.Preview)}
		f.about = slices.Concat(whole.about, own)
		whole.about = nil // The first box has said it.
		// Codex starts a box that has no default on True.
		if ticked := slices.Contains(start, any(o.Value)); ticked || w.Basic || w.Preselects {
			f.start = ticked
		}
		w.add(f)
	}
}

// ticked joins a list, or the boxes that stand in for it, with own words.
func ticked(_ *reader, q *schema.Question, values map[string]any) any {
	answer, own := values[""], values[customSuffix]
	if raw, ok := answer.(string); ok {
		if value, err := schema.ParseJSON(raw); err == nil {
			answer = value
		}
	}
	list, isList := answer.([]any)
	if !isList && isChosen(answer) {
		return answer
	}
	byNumber := func(a, b string) int { return cmp.Or(partNumber(a)-partNumber(b), strings.Compare(a, b)) }
	for _, suffix := range slices.SortedFunc(maps.Keys(values), byNumber) {
		n, value := partNumber(suffix), values[suffix]
		if n == 0 || value == nil {
			continue
		}
		isList = true
		switch value {
		case true, "true":
			list = append(list, q.Options[n-1].Value)
		case false, "false":
		default:
			return schema.Unread{Text: schema.FormatJSON(value), Reason: "is neither true nor false"}
		}
	}
	if isChosen(own) {
		return append(list, schema.Object{{Key: schema.OtherKey, Value: own}})
	}
	if !isList {
		return answer
	}
	return append([]any{}, list...)
}
