package validator

import "github.com/askform/askform/schema"

// A date with not_before ends a range, and the earlier question that it names starts it.

// checkStart resolves q's not_before against the questions added before it.
func (f *Form) checkStart(q *question, id string) []fault {
	at, faults := f.earlierQuestion(id)
	if faults != nil {
		return faults
	}
	start := f.questions[at]
	switch {
	case start.Kind == "":
		return nil
	case start.Format != "date":
		return []fault{{code: CodeConflict, got: id, rule: "is not a date question"}}
	case q.Latest != "" && start.Earliest > q.Latest:
		return []fault{{code: CodeConflict, got: id, rule: "has a minimum that is later than this question's maximum"}}
	}
	q.start, q.NotBefore = at, &schema.Reference{ID: start.ID, Text: start.Text}
	return nil
}

// startDay is the day that q may not be before, given the outcomes of the questions before it. It may be "".
func (q *question) startDay(outcomes []outcome) string {
	if q.NotBefore == nil || outcomes[q.start].hidden {
		return ""
	}
	day, _ := outcomes[q.start].response.(string)
	return day
}

// inRange refuses an outcome whose day is before that of the range's start.
func (q *question) inRange(o outcome, outcomes []outcome) outcome {
	day, _ := o.response.(string)
	if start := q.startDay(outcomes); day != "" && day < start {
		return outcome{faults: q.tooEarly(day, start, "the answer to "+show(q.NotBefore.ID))}
	}
	return o
}

// leavesNoDay reports whether the range starts after the last day that q takes. Then only
// another start can mend it.
func (q *question) leavesNoDay(outcomes []outcome) bool {
	return q.Latest != "" && q.startDay(outcomes) > q.Latest
}

// fixStart is for a copy of a question whose start is no longer asked. The day that was given
// for that, which may be "", becomes a minimum like any other.
func fixStart(q *schema.Question, day string) {
	q.NotBefore, q.Source = nil, without(q.Source, "not_before")
	if day <= q.Earliest {
		return
	}
	q.Earliest = day
	q.Source.Set("minimum", day)
	if preset, _ := q.Default.(string); preset != "" && preset < day {
		if q.Rejected == nil { // So that passing over the question clears it, and does not take the default.
			q.Rejected = preset
		}
		q.Default, q.InferredFrom = nil, ""
		q.Source = without(without(q.Source, "default"), "inferred_from")
	}
}
