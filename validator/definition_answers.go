package validator

import (
	"slices"
	"strconv"

	"github.com/askform/askform/internal/match"
	"github.com/askform/askform/schema"
)

// This file checks the answers that a definition itself holds: a default, a
// suggestion, and the values of a condition.

// answerable reports whether enough of q is sound to judge an answer to it.
func (q *question) answerable() bool {
	if q.shape.names == nil {
		return q.Kind != "" && (q.shape.isReady == nil || q.shape.isReady(q))
	}
	return !slices.ContainsFunc(q.shape.names(q), func(names *match.Matcher) bool {
		sorted := slices.Sorted(slices.Values(names.Values))
		return len(sorted) == 0 || sorted[0] == "" || len(slices.Compact(sorted)) < len(names.Values)
	})
}

// checkProposals judges the default and the suggestion, and stores them in
// their canonical form. An empty one counts as none.
func (q *question) checkProposals(def schema.Object) []fault {
	var faults []fault
	if value := def.Get("default"); !q.isEmpty(value) {
		var found []fault
		q.Default, found = q.judge(value)
		faults = under(found, "default")
	}
	if value := def.Get("suggested"); !isEmpty(value) && q.shape.suggested != nil {
		var found []fault
		q.Suggested, found = q.shape.suggested(q).judge(value)
		found = slices.DeleteFunc(found, func(f fault) bool { return f.code == CodeRequired })
		faults = append(faults, under(found, "suggested")...)
	}
	return faults
}

// checkCondition resolves q's show_if against the questions added before it.
func (f *Form) checkCondition(q *question, condition schema.Object) []fault {
	id, _ := condition.Get("field").(string)
	if id == "" {
		return nil
	}
	at := slices.Index(f.ids.Values, id)
	if at < 0 {
		at, _ = (&match.Matcher{Values: f.ids.Values}).Find(id) // The form's own is built once all ids are known.
	}
	if at < 0 {
		const rule = "is not the id of an earlier question"
		return []fault{{code: CodeConflict, path: []string{"field"}, got: id, rule: rule, known: f.ids.Values}}
	}
	source := f.questions[at]
	if !source.answerable() {
		return nil
	}
	if source.shape.compare == nil {
		const rule = "has no single answer to compare with: name a choice, text, number or date question"
		return []fault{{code: CodeConflict, path: []string{"field"}, got: id, rule: rule}}
	}
	q.source, q.ShowIf = at, &schema.Condition{Field: source.ID}

	values, _ := condition.Get("in").([]any)
	q.shownBy = make(map[string]bool, len(values))
	var faults []fault
	for i, value := range values {
		if found := f.spent.afford(source, value); found != nil {
			return append(faults, under(found, "in", strconv.Itoa(i))...)
		}
		canonical, found := source.shape.compare(source, value)
		if key := answerKey(canonical); found == nil && !q.shownBy[key] {
			q.shownBy[key] = true
			q.ShowIf.In = append(q.ShowIf.In, canonical)
		}
		faults = append(faults, under(found, "in", strconv.Itoa(i))...)
	}
	return faults
}

// isShownBy reports whether a canonical answer is, or includes, a value of q's condition.
func (q *question) isShownBy(answer any) bool {
	if list, ok := answer.([]any); ok {
		return slices.ContainsFunc(list, q.isShownBy)
	}
	return q.shownBy[answerKey(answer)]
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
