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
		return append(faults, optionsAmong(q, q.Items, "is not the label of a progress item")...)
	}
	return append(faults, checkBoard(q)...)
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
	return append(faults, optionsAmong(q, blocked, "is not the label of a blocked progress item")...)
}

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
