package validator

import (
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/match"
	"github.com/askform/askform/schema"
)

// earlierQuestion returns the place of a question among those added so far.
func (f *Form) earlierQuestion(id string) (int, []fault) {
	at := slices.Index(f.ids.Values, id)
	if at < 0 {
		at, _ = (&match.Matcher{Values: f.ids.Values}).Find(id) // The form's own is built once all ids are known.
	}
	if at < 0 {
		const rule = "is not the id of an earlier question"
		return at, []fault{{code: CodeConflict, got: id, rule: rule, known: f.ids.Values}}
	}
	return at, nil
}

// checkCondition resolves q's show_if against the questions added before it.
func (f *Form) checkCondition(q *question, def schema.Object) []fault {
	id, _ := def.Get("field").(string)
	if id == "" {
		return nil
	}
	at, faults := f.earlierQuestion(id)
	if faults != nil {
		return under(faults, "field")
	}
	source := f.questions[at]
	if !source.answerable() {
		return nil
	}
	if source.shape.compare == nil {
		const rule = "has no single answer to compare with: name a choice, text, number or date question"
		return []fault{{code: CodeConflict, path: []string{"field"}, got: id, rule: rule}}
	}

	in, inFaults := f.readValues(source, def, "in")
	notIn, notInFaults := f.readValues(source, def, "not_in")
	above, aboveFaults := source.readBound(def, "above")
	below, belowFaults := source.readBound(def, "below")
	q.showIf(at, &schema.Condition{Field: source.ID, In: in, NotIn: notIn, Above: above, Below: below})
	if above != nil && below != nil && order(above, below) >= 0 {
		const rule = "must be less than below, since an answer has to pass both"
		faults = []fault{{code: CodeConflict, path: []string{"above"}, rule: rule}}
	}
	return slices.Concat(inFaults, notInFaults, aboveFaults, belowFaults, faults)
}

// readValues gives the distinct, canonical values of one of a condition's lists.
func (f *Form) readValues(source *question, def schema.Object, key string) (values []any, faults []fault) {
	given, _ := def.Get(key).([]any)
	seen := make(map[string]bool, len(given))
	for i, value := range given {
		tooDear := f.spent.afford(source, value)
		if tooDear != nil {
			return values, append(faults, under(tooDear, key, strconv.Itoa(i))...)
		}
		canonical, found := source.shape.compare(source, value)
		if found == nil && !seen[answerKey(canonical)] {
			seen[answerKey(canonical)] = true
			values = append(values, canonical)
		}
		faults = append(faults, under(found, key, strconv.Itoa(i))...)
	}
	return values, faults
}

// readBound gives nil for a bound that is absent, or at fault.
func (q *question) readBound(def schema.Object, key string) (bound any, faults []fault) {
	value := def.Get(key)
	if value == nil {
		return nil, nil
	}
	if q.shape.bound != nil {
		bound, faults = q.shape.bound(q, value)
	}
	if bound == nil {
		rule := "needs a number or a date question, which " + show(q.ID) + " is not: list its answers under in or not_in"
		faults = []fault{{code: CodeConflict, rule: rule}}
	}
	if faults != nil {
		return nil, under(faults, key)
	}
	return bound, nil
}

// showIf gives q a condition on the question at a place.
func (q *question) showIf(source int, condition *schema.Condition) {
	keysOf := func(values []any) map[string]bool {
		keys := make(map[string]bool, len(values))
		for _, value := range values {
			keys[answerKey(value)] = true
		}
		return keys
	}
	q.source, q.ShowIf = source, condition
	q.shownBy, q.hiddenBy = keysOf(condition.In), keysOf(condition.NotIn)
}

// isShownBy reports whether a canonical answer meets q's condition. No answer meets none.
func (q *question) isShownBy(answer any) bool {
	c := q.ShowIf
	return answer != nil &&
		(c.In == nil || isAmong(answer, q.shownBy)) &&
		!isAmong(answer, q.hiddenBy) &&
		(c.Above == nil || order(answer, c.Above) > 0) &&
		(c.Below == nil || order(answer, c.Below) < 0)
}

// isAmong reports whether an answer is, or includes, one of some values. Own words never are.
func isAmong(answer any, keys map[string]bool) bool {
	if list, ok := answer.([]any); ok {
		return slices.ContainsFunc(list, func(entry any) bool { return isAmong(entry, keys) })
	}
	return keys[answerKey(answer)]
}

// order compares two numbers, or two days.
func order(a, b any) int {
	if number := rational(a); number != nil {
		return number.Cmp(rational(b))
	}
	return strings.Compare(answerKey(a), answerKey(b))
}

// answerKey is the same for every spelling of a number, and "" for what is
// neither that nor text.
func answerKey(answer any) string {
	if number := rational(answer); number != nil {
		return number.RatString()
	}
	text, _ := answer.(string)
	return text
}
