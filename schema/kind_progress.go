package schema

import "slices"

func init() {
	register(kind{
		name:    "progress",
		purpose: "A report, and which blocker to take next.",
		shape:   ShapeOne,
		rules: `{"required": ["progress_items"], "properties": {
			"progress_style": {"enum": ["report"]}
		}}`,
		keys: []key{
			{"progress_items", "[{label,status:done|in_flight|blocked,detail?}]"},
			{"options", "the blocked labels"},
			recommendedKey,
			{"progress_style", "report: needs no options; ask ways past a blocker in a decision after it"},
		},
		read: readProgress,
	})
}

var progressStatuses = []string{"done", "in_flight", "blocked"}

func readProgress(q *Question, def Object) []Fault {
	q.Style = def.text("progress_style")
	q.readItems("progress_items", "status")
	q.ItemsTitle, q.RationaleTitle = q.words().Say("progress.items"), q.words().Say("rationale.summary")
	// Last, because the faults point to the options where the author put them.
	defer q.recommendFirst(q.words().Say("badge.next"))

	var faults []Fault
	if len(q.Options) == 0 {
		q.Shape, q.Required = ShapeNone, false
		if def.Get("required") == true {
			const rule = "cannot be true: a progress question without options is display-only"
			faults = append(faults, Fault{Path: "/required", Rule: rule})
		}
	}
	if !def.Has("progress_items") {
		return faults
	}
	if q.Style == "report" {
		return append(faults, checkReport(q)...)
	}
	return append(faults, checkBoard(q)...)
}

// checkReport holds the options to be among the items. If none is, they were meant as something else.
func checkReport(q *Question) []Fault {
	faults := optionsAmong(q, q.Items, "is not the label of a progress item")
	if len(faults) > 0 && len(faults) == len(q.Options) {
		faults[0].Advice = `options only pick an item. To ask for a way on, ` +
			`give this question no options, and put the ways in a "decision" right after it`
	}
	return faults
}

// checkBoard holds the options to be exactly the blocked items.
func checkBoard(q *Question) []Fault {
	offered := make(map[string]bool, len(q.Options))
	for _, option := range q.Options {
		offered[option.Label] = true
	}
	var faults []Fault
	var blocked []Item
	for i, item := range q.Items {
		switch {
		case item.Tag == "blocked":
			blocked = append(blocked, item)
			if !offered[item.Label] && item.Label != "" {
				faults = append(faults, Fault{
					Path:  pathTo("progress_items", i) + "/label",
					Value: item.Label,
					Rule:  "is blocked, so it must also be listed in options",
				})
			}
		case item.Tag != "" && !slices.Contains(progressStatuses, item.Tag):
			faults = append(faults, Fault{
				Path:  pathTo("progress_items", i) + "/status",
				Value: item.Tag,
				Rule:  `is not done, in_flight or blocked (other statuses need "progress_style": "report")`,
				Near:  progressStatuses,
			})
		}
	}
	faults = append(faults, optionsAmong(q, blocked, "is not the label of a blocked progress item")...)

	// Where no blocker is offered, the options were meant as something else, and are no slip.
	isOffered := func(item Item) bool { return offered[item.Label] }
	if len(blocked) > 0 && !slices.ContainsFunc(blocked, isOffered) {
		at := slices.IndexFunc(faults, func(f Fault) bool { return f.Value == blocked[0].Label })
		if at >= 0 {
			faults[at].Advice = howToPassABlocker
		}
	}
	return faults
}

const howToPassABlocker = `options only pick the blocker to take next. ` +
	`To report a blocker, or ask for a way past it, ` +
	`give this question "progress_style": "report" and no options, and put the ways in a "decision" right after it`

func optionsAmong(q *Question, items []Item, rule string) []Fault {
	labels := make([]string, len(items))
	known := make(map[string]bool, len(items))
	for i, item := range items {
		labels[i], known[item.Label] = item.Label, true
	}
	var faults []Fault
	for i, option := range q.Options {
		if !known[option.Label] && option.Label != "" {
			faults = append(faults, Fault{Path: pathTo("options", i), Value: option.Label, Rule: rule, Near: labels})
		}
	}
	return faults
}
