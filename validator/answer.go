package validator

import (
	"slices"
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

func (q *question) isEmpty(value any) bool {
	if q.shape.isEmpty != nil {
		return q.shape.isEmpty(value)
	}
	return isEmpty(value)
}

// judge respells one non-empty answer, then checks it against the question's
// schema. The faults' paths start at the answer.
func (q *question) judge(answer any) (any, []fault) {
	value, faults := q.unwrap(answer)
	if faults == nil {
		value, faults = q.shape.spell(q, value)
	}
	if !anyTooLarge(faults) {
		faults = inOrder(append(faults, q.check(value, faults)...), value)
	}
	if faults != nil && q.shape.mend != nil {
		if mended, ok := q.shape.mend(q, value); ok {
			return mended, nil
		}
	}
	for i := range faults {
		faults[i].q = q
	}
	return value, faults
}

// check leaves out whatever follows from a fault already found in spelling.
func (q *question) check(value any, spelling []fault) []fault {
	faults := q.shape.breaches(q, value)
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
		if f.code == CodeFormat && f.want == "" {
			faults[i].want = q.Format
		}
	}
	return faults
}

// unwrap reads a JSON string only where a list or an object is due.
func (q *question) unwrap(answer any) (any, []fault) {
	if q.shape.unwrap == nil {
		return answer, nil
	}
	return q.shape.unwrap(answer, maxAnswerEntries)
}
