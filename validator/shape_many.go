package validator

import (
	"strconv"

	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeMany] = &shape{
		spell:      (*question).spellList,
		breaches:   (*question).checkList,
		ask:        func(q *question) string { return q.words().Say("hint.options") },
		unwrap:     unwrap[[]any],
		compare:    (*question).compareOption,
		names:      (*question).optionNames,
		spellField: (*question).spellAllListed,
		// A tick box for each option, under the question's wording.
		repeats: func(q *question, _ int64) int64 { return int64(len(q.Options)) * weight(q.Text) },
	}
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
			others++
			if others > 1 {
				found = []fault{{code: CodeRepeated, got: own, rule: "is a second entry in own words; a list takes one"}}
			}
		}
		if found != nil {
			faults = append(faults, under(found, strconv.Itoa(i))...)
		}
	}
	return list, faults
}

func (q *question) checkList(value any) []fault {
	list, _ := value.([]any)
	var faults []fault
	for i, entry := range list {
		if found := q.checkPick(entry); found != nil {
			faults = append(faults, under(found, strconv.Itoa(i))...)
		}
	}
	return append(faults, q.checkWhole(value)...)
}
