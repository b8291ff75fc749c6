package widget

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
	q, p := v.Question, v.picker()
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
			status = v.tagBadge(item.Tag)
		}
		cards[i] = p.card(i, append(v.optionLabel(q.Options[i], status), v.aside(item.Detail)), v.drawContent(item.Content, "af-while-open"))
	}

	var parts []app.UI
	switch {
	case q.Style != "report":
		parts = v.board(rest, cards)
	case len(rest) > 0:
		parts = append([]app.UI{v.panel("div", v.itemList(rest, true)).Class(v.context())}, cards...)
	default:
		parts = cards
	}
	switch {
	case !q.TakesAnswer():
		return v.group(parts...).Attr("tabindex", -1).Class("af-report")
	case q.Style == "report" && len(rest) > 0:
		return v.pickBelow(parts[0], parts[1:]...)
	}
	return v.pick(parts...)
}

// board draws a bar over all the items, then the buckets: the rest of the items
// as lists, and the cards under Blocked.
func (v *questionView) board(rest []schema.Item, cards []app.UI) []app.UI {
	all := v.Question.Items
	count := func(status string) string { return strconv.Itoa(len(withStatus(all, status))) }
	var segments, columns []app.UI
	for _, bucket := range []struct{ status, title, tone string }{
		{"done", v.Say("progress.bucket.done", "n", count("done")), good},
		{"in_flight", v.Say("progress.bucket.in_flight", "n", count("in_flight")), warn},
		{"blocked", v.Say("progress.bucket.blocked", "n", count("blocked")), bad},
	} {
		if n := count(bucket.status); n != "0" {
			segments = append(segments, element("span", bucket.tone).Attr("style", "flex:"+n))
		}
		contents, mark := []app.UI{badge(bucket.title, bucket.tone, v.context())}, v.context()
		if listed := withStatus(rest, bucket.status); len(listed) > 0 {
			contents = append(contents, v.itemList(listed, false))
		}
		if bucket.status == "blocked" && len(cards) > 0 {
			contents, mark = append(contents, cards...), "af-wide"
		}
		columns = append(columns, v.panel("div", contents...).Class(mark))
	}
	tally := v.Say("progress.tally", "done", count("done"), "n", strconv.Itoa(len(all)))
	return []app.UI{
		element("div", "af-bar", v.context()).Body(append(segments, v.detail(tally))...),
		element("div", "af-columns", "af-board").Body(columns...),
	}
}

func withStatus(items []schema.Item, status string) []schema.Item {
	return slices.DeleteFunc(slices.Clone(items), func(item schema.Item) bool { return item.Tag != status })
}
