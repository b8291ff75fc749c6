package validator

import (
	"strconv"

	"github.com/askform/askform/internal/content"
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeOrder] = &shape{
		spell:     (*question).spellList,
		breaches:  (*question).checkList,
		ask:       func(q *question) string { return q.words().Say("hint.order") },
		unwrap:    unwrap[[]any],
		fold:      foldOrder,
		names:     (*question).optionNames,
		suggested: func(q *question) *question { return q },
		repeats:   repeatsForPlaces,
	}
}

// mostPlaces is the longest ranking that may be asked as a list for each place.
const mostPlaces = 12

// repeatsForPlaces counts each option's buttons, and the whole list again for each place.
func repeatsForPlaces(q *question, list int64) int64 {
	places := int64(len(q.Options))
	added := 3 * perElement * places
	if places > mostPlaces {
		return added
	}
	added += optionDetails(q)
	for _, o := range q.Options {
		if places <= mostPages && !content.IsImage(o.Content.Text) {
			added += verbatim(o.Content.Text)
		}
	}
	return added + places*(weight(q.Text)+list+added)
}

// foldOrder wants slots that count from 1 with no gap. Blank ones are skipped.
func foldOrder(_ *question, slots schema.Object, _ any) (any, []fault) {
	var faults []fault
	bySlot := map[int]any{}
	for _, m := range slots {
		slot, err := strconv.Atoi(m.Key)
		switch {
		case err != nil || slot < 1:
			const rule = "is not a place in the order; places count from 1"
			faults = append(faults, fault{code: CodeUnknownKey, got: m.Key, rule: rule})
		case isEmpty(m.Value):
		case bySlot[slot] != nil:
			rule := "place " + strconv.Itoa(slot) + " is given more than once"
			faults = append(faults, fault{code: CodeRepeatedKey, rule: rule})
		default:
			bySlot[slot] = m.Value
		}
	}
	order := make([]any, len(bySlot))
	for i := range order {
		order[i] = bySlot[i+1]
		if order[i] == nil {
			rule := "place " + strconv.Itoa(i+1) + " is empty, but a later one is filled"
			return nil, append(faults, fault{code: CodeRequired, rule: rule})
		}
	}
	return order, faults
}
