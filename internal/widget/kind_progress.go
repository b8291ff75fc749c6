package widget

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/askform/askform/internal/view"
)

func init() {
	looks["progress"] = progress
}

func progress(v *questionView) app.UI {
	layout := view.ProgressOf(v.Question)
	parts := v.offers(layout.Offers)
	var listed app.UI
	if layout.Buckets != nil {
		parts = v.board(layout, parts)
	} else if len(layout.Listed) > 0 {
		listed = v.panel("div", v.itemList(layout.Listed, true)).Class(v.context())
	}
	if !v.Question.TakesAnswer() {
		return v.group(append([]app.UI{listed}, parts...)...).Attr("tabindex", -1).Class("af-report")
	}
	return v.pickBelow(listed, parts...)
}

// offers draws a card for each.
func (v *questionView) offers(offers []view.Offer) []app.UI {
	p, cards := v.picker(), make([]app.UI, len(offers))
	for i, offer := range offers {
		label := append(v.optionLabel(v.Question.Options[i], v.tagBadge(offer.Tag)), v.aside(offer.Detail))
		cards[i] = p.card(i, label, v.drawContent(offer.Content, "af-while-open"))
	}
	return cards
}

// board draws a bar over all the items, and then the buckets.
func (v *questionView) board(layout view.Progress, cards []app.UI) []app.UI {
	var segments, columns []app.UI
	for _, bucket := range layout.Buckets {
		tone := toneMarks[bucket.Tone]
		if bucket.Count > 0 {
			segments = append(segments, element("span", tone).Attr("style", "flex:"+strconv.Itoa(bucket.Count)))
		}
		contents, mark := []app.UI{badge(bucket.Title, tone, v.context())}, v.context()
		if len(bucket.Listed) > 0 {
			contents = append(contents, v.itemList(bucket.Listed, false))
		}
		if bucket.HoldsOffers && len(cards) > 0 {
			contents, mark = append(contents, cards...), "af-wide"
		}
		columns = append(columns, v.panel("div", contents...).Class(mark))
	}
	return []app.UI{
		element("div", "af-bar", v.context()).Body(append(segments, v.detail(layout.Tally))...),
		element("div", "af-columns", "af-board").Body(columns...),
	}
}
