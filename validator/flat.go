package validator

import (
	"strconv"
	"strings"

	"github.com/askform/askform/schema"
)

// Surfaces that carry only flat values split a ranking into X.1, X.2, and
// rulings into X.<item> and X.<item>.text. This file puts them together again.

func (q *question) hasFlatKeys() bool {
	return q.Shape == schema.ShapeOrder || q.Shape == schema.ShapeRulings
}

// flatOwner returns the question that a flat key belongs to, or -1, and the
// rest of the key.
func (f *Form) flatOwner(key string) (at int, rest string) {
	for i, q := range f.questions {
		if q.hasFlatKeys() && len(key) > len(q.ID) && key[len(q.ID)] == '.' && strings.HasPrefix(key, q.ID) {
			return i, key[len(q.ID)+1:]
		}
	}
	if id, rest, found := strings.Cut(key, "."); found {
		if at, _ := f.ids.Find(id); at >= 0 && f.questions[at].hasFlatKeys() {
			return at, rest
		}
	}
	return -1, ""
}

// foldOrder wants slots that count from 1 with no gap. Blank ones are skipped.
func foldOrder(slots schema.Object) (any, []fault) {
	var faults []fault
	bySlot := map[int]any{}
	for _, m := range slots {
		slot, err := strconv.Atoi(m.Key)
		switch {
		case err != nil || slot < 1:
			faults = append(faults, fault{code: CodeUnknownKey, got: m.Key, rule: "is not a place in the order; places count from 1"})
		case isEmpty(m.Value):
		case bySlot[slot] != nil:
			faults = append(faults, fault{code: CodeRepeatedKey, rule: "place " + strconv.Itoa(slot) + " is given more than once"})
		default:
			bySlot[slot] = m.Value
		}
	}
	order := make([]any, len(bySlot))
	for i := range order {
		if order[i] = bySlot[i+1]; order[i] == nil {
			return nil, append(faults, fault{code: CodeRequired, rule: "place " + strconv.Itoa(i+1) + " is empty, but a later one is filled"})
		}
	}
	return order, faults
}

// foldRulings lays flat rulings over those of an earlier reply.
func (q *question) foldRulings(flat schema.Object, earlier any) (any, []fault) {
	var rulings, wordings schema.Object
	given := map[string]int{}
	for _, m := range flat {
		if item, ok := strings.CutSuffix(m.Key, ".text"); ok && q.AllowEdit {
			wordings = append(wordings, schema.Member{Key: q.itemKey(item), Value: m.Value})
			continue
		}
		given[q.itemKey(m.Key)] = len(rulings)
		rulings = append(rulings, m)
	}

	fresh := len(rulings)
	earlier, _ = q.unwrap(earlier)
	kept, _ := earlier.(schema.Object)
	for _, m := range kept {
		at, _ := q.items.Find(m.Key) // Nothing could replace a ruling on an unknown item.
		if _, replaced := given[q.itemKey(m.Key)]; at >= 0 && !replaced {
			given[q.itemKey(m.Key)] = len(rulings)
			rulings = append(rulings, m)
		}
	}

	faults := repeatedKeys(wordings)
	for _, m := range wordings {
		at, ruled := given[m.Key]
		if !ruled {
			faults = append(faults, fault{code: CodeConflict, path: []string{m.Key}, got: m.Value, rule: "is new wording, but the item has no ruling"})
		} else if isEdit, worded := q.readEdit(rulings[at].Value); isEdit && (!worded || at >= fresh && !isEmpty(m.Value)) {
			rulings[at].Value = schema.Object{{Key: schema.EditKey, Value: m.Value}}
		}
	}
	return rulings, faults
}

// itemKey returns the key of the item that name stands for, or else name.
func (q *question) itemKey(name string) string {
	if at, _ := q.items.Find(name); at >= 0 {
		return q.Items[at].Key
	}
	return name
}

// readEdit reports whether a ruling is an edit, and one with text of its own.
func (q *question) readEdit(ruling any) (isEdit, worded bool) {
	if own, ok := ruling.(schema.Object); ok {
		return len(own) == 1 && own.Has(schema.EditKey), !isEmpty(own.Get(schema.EditKey))
	}
	name, _ := spellOption(ruling, q.options)
	return name == schema.EditKey, false
}
