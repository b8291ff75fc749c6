package app

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/askform/askform/schema"
)

func init() {
	looks["progress"] = progress
}

func progress(v *questionView) app.UI {
	q := v.Question
	// An item that is on offer is drawn once, as its option's card.
	offered := map[string]int{}
	for i, o := range q.Options {
		offered[o.Label] = i
	}
	cards := make([]app.UI, len(q.Options))
	var rest []schema.Item
	for _, item := range q.Items {
		i, ok := offered[item.Label]
		if !ok || cards[i] != nil || q.Style != "report" && item.Tag != "blocked" {
			rest = append(rest, item)
			continue
		}
		var status app.UI
		if q.Style == "report" {
			status = tagBadge(item.Tag)
		}
		cards[i] = v.picker().card(i, append(optionLabel(q.Options[i], status), hint(item.Detail)))
	}

	// The record of a pick is that pick; the record of a report is the report.
	context := "af-while-open"
	if q.Shape == schema.ShapeNone {
		context = ""
	}
	var parts []app.UI
	switch {
	case q.Style != "report":
		parts = board(q.Items, rest, cards, context)
	case len(rest) > 0:
		parts = append([]app.UI{element("div", "af-panel", context).Body(itemList(rest, true))}, cards...)
	default:
		parts = cards
	}
	group := v.pick(parts...)
	if q.Shape == schema.ShapeNone {
		group.Attr("tabindex", -1).Class("af-report")
	}
	return group
}

var buckets = []struct{ status, title, tone string }{
	{"done", "✓ Done", good},
	{"in_flight", "◐ In flight", warn},
	{"blocked", "✕ Blocked", bad},
}

// board draws a bar over all the items, then the buckets: the rest of the items
// as lists, and the cards under Blocked.
func board(all, rest []schema.Item, cards []app.UI, context string) []app.UI {
	var segments, columns []app.UI
	for _, bucket := range buckets {
		count := strconv.Itoa(len(withStatus(all, bucket.status)))
		if count != "0" {
			segments = append(segments, element("span", bucket.tone).Attr("style", "flex:"+count))
		}
		column := element("div", "af-panel")
		contents := []app.UI{badge(bucket.title+" · "+count, bucket.tone, context)}
		if listed := withStatus(rest, bucket.status); len(listed) > 0 {
			contents = append(contents, itemList(listed, false))
		}
		if bucket.status == "blocked" && len(cards) > 0 {
			contents = append(contents, cards...)
			column.Class("af-wide")
		} else {
			column.Class(context)
		}
		columns = append(columns, column.Body(contents...))
	}
	tally := strconv.Itoa(len(withStatus(all, "done"))) + " of " + strconv.Itoa(len(all)) + " done"
	return []app.UI{
		element("div", "af-bar", context).Body(append(segments, detail(tally))...),
		element("div", "af-columns", "af-board").Body(columns...),
	}
}

func withStatus(items []schema.Item, status string) []schema.Item {
	return slices.DeleteFunc(slices.Clone(items), func(item schema.Item) bool { return item.Tag != status })
}
