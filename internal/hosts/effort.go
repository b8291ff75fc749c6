package hosts

import (
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/askform/askform/internal/surface/plain"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// Effort is counted in keys, less those of the answer's own text, which are the same everywhere.
// A host's file has the screens and keys that were counted in it. These weights are a judgement.
const (
	perScreen = 3
	// perTurn is the wait while the model types the questions again.
	perTurn = 6
	// toTab is going to an open inbox and back, and toBrowser is the same with one that has yet to start.
	toTab, toBrowser = 4, 20
	// perMessage is a turn of the chat beside a question tool, with the numbers that its reply needs.
	perMessage = 20

	// lineEffort is that of a reply of one line. The model's wait is short, since it types little.
	lineEffort = perScreen + 1 + perTurn/2
)

const (
	// longestList is the most options to tick, or items to rule on or rank, that a terminal's dialog is given.
	longestList = 8
	// A default of more words, or wider, is a draft.
	shortWords, shortWidth = 3, 40
	// entriesInSight is how many a window of the inbox shows at once.
	entriesInSight = 5
)

// Weighing returns f, which has its batches, with the facts on effort of what is open in a form.
func (f Form) Weighing(form *validator.Form) Form {
	open := form.Definition()
	for _, q := range open.Questions {
		if q.PicksSeveral() {
			f.Entries += ticks(len(q.Options))
		} else {
			f.Entries += max(len(plain.Subquestions(q, form.Whole())), len(q.Fields), 1)
		}
	}
	f.IsUnwieldy = IsUnwieldy(form)
	isPartlyAnswered := len(open.Questions) < len(form.Whole().Questions)
	if len(open.Questions) == 1 && !f.IsUnwieldy {
		f.IsOneLine = plain.TakesOneLine(open.Questions[0])
		f.IsOnePick = plain.TakesOnePick(open.Questions[0]) && len(textsOf(f.Batches)) == 1 && !isPartlyAnswered
	}
	return f
}

// IsUnwieldy reports whether an open question has a long list to go through, or a draft to edit.
func IsUnwieldy(form *validator.Form) bool {
	return slices.ContainsFunc(form.Definition().Questions, func(q *schema.Question) bool {
		isLongList := q.PicksSeveral() && len(q.Options) > longestList
		return isLongList || len(plain.Subquestions(q, form.Whole())) > longestList || hasDraft(q)
	})
}

func hasDraft(q *schema.Question) bool {
	text, _ := q.Default.(string)
	if text == "" || len(q.Options) > 0 {
		return false
	}
	return !plain.TakesOneLine(q) || len(strings.Fields(text)) > shortWords || uniseg.StringWidth(text) > shortWidth
}

// ticks guesses that a third of a list is chosen.
func ticks(options int) int {
	return inGroups(options, 3)
}

func inGroups(count, size int) int {
	return (count + size - 1) / size
}

// inboxEffort has a click or a key for each entry, and one to submit.
func inboxEffort(form Form, call Call) int {
	leaving := toBrowser
	if call.HasTab && call.Wish != Native {
		leaving = toTab
	}
	return leaving + perScreen*inGroups(form.Entries, entriesInSight) + form.Entries + 1
}

// toolEffort is that of Claude Code's and opencode's tools, which take an option's number.
func toolEffort(form Form) (effort int) {
	for _, call := range batchesOf(form.Batches) {
		effort += perTurn
		confirms := len(call.Questions) > 1
		for _, q := range call.Questions {
			effort += perScreen + 1
			if q.MultiSelect {
				effort += ticks(len(q.Options))
				confirms = true
			}
		}
		if confirms {
			effort += perScreen + 1
		}
	}
	if form.LeavesForChat {
		effort += perTurn + perMessage
	}
	return effort
}

// effort is that of answering an elicitation's params.
func (d *Dialog) effort(params string) int {
	if d == nil {
		return 0
	}
	fields := elicitationOf(params).RequestedSchema.Properties
	effort := perScreen*inGroups(len(fields), max(d.Fields, 1)) + d.Keys.Submit
	for _, p := range fields {
		effort += d.keysFor(p)
	}
	return effort
}

func (d *Dialog) keysFor(p property) int {
	options, moves := len(p.labels()), 0
	if d.Walks {
		moves = max(options-1, 0)
	}
	start, _ := p.Default.(string)
	switch {
	case p.Type == "array":
		return d.Keys.List + moves + d.Keys.Tick*ticks(options)
	case p.Type == "boolean" || options > 0:
		return d.Keys.Pick + moves/2
	case d.EditsDefault:
		return d.Keys.Typed
	}
	return d.Keys.Typed + uniseg.StringWidth(start)
}
