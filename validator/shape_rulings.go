package validator

import (
	"fmt"
	"strings"

	"github.com/askform/askform/internal/match"
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeRulings] = &shape{
		spell:     (*question).spellRulings,
		breaches:  (*question).checkRulings,
		ask:       func(q *question) string { return q.words().Say("hint.rulings") },
		unwrap:    unwrap[schema.Object],
		fold:      (*question).foldRulings,
		names:     func(q *question) []*match.Matcher { return []*match.Matcher{q.options, q.items} },
		prepare:   limitChoices,
		suggested: optional,
		repeats:   repeatsForItems,
		byItem:    true,
	}
}

// limitChoices bounds what must be drawn: every ruling, for every item.
func limitChoices(_ *Form, q *question) []fault {
	if len(q.Items)*len(q.Options) <= maxChoices {
		return nil
	}
	const rule = "%d items with %d rulings each make more than %d choices"
	return []fault{{code: CodeTooLarge, rule: fmt.Sprintf(rule, len(q.Items), len(q.Options), maxChoices)}}
}

// optional returns the question that a suggestion answers, since that need not rule on every item.
func optional(q *question) *question {
	model := *q.Question
	model.Required = false
	return newQuestion(&model)
}

// repeatsForItems counts each item as a question of its own, with every option.
func repeatsForItems(q *question, list int64) int64 {
	details, wording := optionDetails(q), weight(q.Text)
	total := details
	for _, item := range q.Items {
		heading := wording + weight(item.Label) + weight(item.Tag)
		total += 3*perElement + list + details + mostPages*heading + weight(item.Key)
	}
	return total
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

func (q *question) checkRulings(value any) []fault {
	rulings, _ := value.(schema.Object)
	var faults []fault
	for _, m := range rulings {
		if !q.items.Has(m.Key) {
			faults = append(faults, fault{code: CodeUnknownKey, path: []string{m.Key}, got: m.Key, known: q.items.Values})
		} else if found := q.checkPick(m.Value); found != nil {
			faults = append(faults, under(found, m.Key)...)
		}
	}
	if faults == nil && len(rulings) == len(q.Items) {
		return nil // The rest of the schema only counts them.
	}
	return append(faults, q.checkWhole(value)...)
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
			const rule = "is new wording, but the item has no ruling"
			faults = append(faults, fault{code: CodeConflict, path: []string{m.Key}, got: m.Value, rule: rule})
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
