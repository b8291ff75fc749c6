package validator

import (
	"strconv"

	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeOrder] = &shape{
		spell:    (*question).spellList,
		breaches: (*question).checkList,
		ask:      func(q *question) string { return q.words().Say("hint.order") },
		unwrap:   unwrap[[]any],
		fold:     foldOrder,
		names:    (*question).optionNames,
	}
}

// foldOrder wants slots that count from 1 with no gap. Blank ones are skipped.
func foldOrder(_ *question, slots schema.Object, _ any) (any, []fault) {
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
