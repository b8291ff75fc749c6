package validator

import (
	"slices"
	"strings"

	"github.com/askform/askform/internal/match"
)

// suggestionBudget is how many steps of comparison one result may spend. It
// covers any honest form, and keeps a huge bad one from taking seconds.
const suggestionBudget = 5_000_000

// nearest returns the known name that got is most likely a slip for, or "".
// It is only ever offered as a suggestion, never taken as the answer.
func nearest(got string, known []string, budget *int) string {
	const longest = 400
	if got == "" || len(got) > longest {
		return ""
	}
	folded := match.Fold(got)
	typed := []rune(folded)
	best, fewest := "", len(typed)/3+2
	var partial []string
	for _, name := range known {
		*budget -= (len(typed) + 20) * (len(name) + 20)
		if *budget < 0 {
			return ""
		}
		candidate := match.Fold(name)
		if edits := editDistance(typed, []rune(candidate)); edits < fewest && edits < len(typed) {
			best, fewest = name, edits
		}
		overlaps := strings.Contains(candidate, folded) || strings.HasPrefix(folded, candidate)
		if overlaps && min(len(folded), len(candidate)) >= 3 {
			partial = append(partial, name)
		}
	}
	if best == "" && len(partial) == 1 {
		return partial[0]
	}
	return best
}

// editDistance counts insertions, deletions, changes and swaps of neighbours.
func editDistance(a, b []rune) int {
	above := make([]int, len(b)+1)
	for j := range above {
		above[j] = j
	}
	twoAbove, row := slices.Clone(above), slices.Clone(above)
	for i := 1; i <= len(a); i++ {
		row[0] = i
		for j := 1; j <= len(b); j++ {
			change := 1
			if a[i-1] == b[j-1] {
				change = 0
			}
			row[j] = min(above[j]+1, row[j-1]+1, above[j-1]+change)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], twoAbove[j-2]+1)
			}
		}
		twoAbove, above, row = above, row, twoAbove
	}
	return above[len(b)]
}
