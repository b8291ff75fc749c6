package validator

import (
	"slices"

	"github.com/askform/askform/internal/match"
	"github.com/askform/askform/schema"
)

// This file checks the answers that a definition itself holds: a default, and a suggestion.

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
