package validator

import (
	"slices"
	"strconv"

	"github.com/askform/askform/schema"
)

// A model reads a result, so it lists only so many problems, and counts the rest.
// Each question's first problem is listed whatever came before, if only briefly, and
// so is the first that belongs to none.
const (
	maxListed      = 100
	maxListedBytes = 12 << 10
	maxPerQuestion = 10
)

// maxProblems is how many faults of one input are worth keeping as data.
const maxProblems = 1000

func invalid(stage Stage, faults []fault) Result {
	result := Result{Status: Invalid, Stage: stage}
	if stage == StageAnswers {
		result.Accepted = schema.Object{}
	}
	words := wording{stage: stage, budget: suggestionBudget}
	listedOf, size, leftOut := map[*question]int{}, 0, 0
	for _, f := range faults {
		leftOut += f.more
		asked := stage == StageAnswers && f.q != nil
		words.brief = len(result.Errors) >= maxListed || size >= maxListedBytes
		isFirst := stage == StageAnswers && listedOf[f.q] == 0
		if !isFirst && (words.brief || asked && listedOf[f.q] >= maxPerQuestion) {
			leftOut++
			if asked && f.item() != "" {
				result.Unlisted = append(result.Unlisted, Problem{Field: f.field, Code: f.code, Hint: hint(f), Item: f.item()})
			}
			continue
		}
		problem, sentence := words.problem(f)
		result.Errors, result.Problems = append(result.Errors, problem), append(result.Problems, sentence)
		listedOf[f.q]++
		size += len(sentence) + len(problem.Field) + len(problem.Path) + len(problem.Hint)
	}
	if leftOut > 0 {
		message := "and " + counted(strconv.Itoa(leftOut), "more problem") + ", not listed"
		result.Errors = append(result.Errors, Problem{Code: CodeTooLarge, Message: message})
		result.Problems = append(result.Problems, message)
	}
	return result
}

// item is the key of the item or the field that is at fault, or "".
func (f fault) item() string {
	if f.q == nil || !f.q.shape.byItem && f.q.fields == nil || len(f.path) == 0 {
		return ""
	}
	return f.path[0]
}

// gather appends faults, or once there are enough, only counts them.
func gather(faults []fault, found ...fault) []fault {
	for _, f := range found {
		// Checking stops at too_large, so that one must not go unseen.
		if last := len(faults) - 1; last < maxProblems || f.code == CodeTooLarge && faults[last].code != CodeTooLarge {
			faults = append(faults, f)
		} else {
			faults[last].more += 1 + f.more
		}
	}
	return faults
}

// thin keeps those of an answer's faults that a result can list, or that mark an
// item's row, and counts the others.
func (q *question) thin(faults []fault) []fault {
	if len(faults) <= maxPerQuestion {
		return faults
	}
	kept := slices.Clone(faults[:maxPerQuestion])
	for _, f := range faults[maxPerQuestion:] {
		f.q = q
		if q.items.Has(f.item()) && f.item() != kept[len(kept)-1].item() {
			kept = append(kept, f)
		} else {
			kept[0].more += 1 + f.more
		}
	}
	return kept
}
