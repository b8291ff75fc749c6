package face

import (
	"slices"
	"strings"

	"github.com/askform/askform/internal/terminal/paint"
	"github.com/askform/askform/internal/view"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

// The least widths at which sides and buckets stand next to each other.
const (
	sideWidth   = 30
	bucketWidth = 25
	offerWidth  = 36 // of a bucket with options
	barWidth    = 24
)

// looks draws the controls of the kinds that differ from their shape.
var looks = map[schema.Kind]func(question, *page){}

func init() {
	looks["boolean"] = func(v question, p *page) { v.picker(v.group()).addChips(p) }
	looks["confirm"], looks["pushback"], looks["progress"] = confirm, pushback, progress
}

func confirm(v question, p *page) {
	p.boxes(0, box{paint.Warn, func(p *page) {
		p.say(paint.Faint.Of(v.q.ItemsTitle + ":"))
		v.addItems(p, v.q.Items, true)
	}})
	v.picker(v.group()).addChips(p)
}

// pushback sets the two sides next to each other, and any third way below.
func pushback(v question, p *page) {
	k := v.picker(v.group())
	var sides []box
	for i, side := range view.Sides(v.q) {
		style := paint.Faint
		if side.IsAgents {
			style = paint.Accent
		}
		sides = append(sides, box{style, func(p *page) { k.addOption(p, i, "", "") }})
	}
	if sides != nil {
		p.boxes(sideWidth, sides...)
	}
	k.addOptions(p, len(sides))
}

func progress(v question, p *page) {
	layout := view.ProgressOf(v.q)
	if layout.Buckets == nil {
		v.addItems(p, layout.Listed, true)
		v.addOffers(p, layout.Offers)
	} else {
		v.addBoard(p, layout)
	}
	v.picker(v.group()).addOther(p)
}

func (v question) addOffers(p *page, offers []view.Offer) {
	k := v.picker(v.group())
	for i, offer := range offers {
		k.addOption(p, i, paint.Tag(v.Language, offer.Tag), offer.Detail)
		p.inset("  ", func(p *page) { v.addContent(p, offer.Content) })
	}
}

// barFills tell the buckets apart where there is no colour.
var barFills = map[words.Tone]string{words.Good: "█", words.Warn: "▒", words.Bad: "░"}

// addBoard draws a bar over all the items, and then the buckets.
func (v question) addBoard(p *page, layout view.Progress) {
	var bar paint.Text
	var buckets []box
	counted := 0
	for _, bucket := range layout.Buckets {
		style := paint.StyleOf(bucket.Tone)
		counted += bucket.Count
		filled := barWidth * counted / max(1, len(v.q.Items))
		bar += style.Of(strings.Repeat(barFills[bucket.Tone], filled-bar.Width()))
		buckets = append(buckets, box{style, func(p *page) {
			p.say(style.Of(bucket.Title))
			v.addItems(p, bucket.Listed, false)
			if bucket.HoldsOffers {
				v.addOffers(p, layout.Offers)
			}
		}})
	}
	p.say(bar + " " + paint.Faint.Of(layout.Tally))
	if len(layout.Offers) == 0 || p.width >= len(buckets)*offerWidth {
		p.boxes(bucketWidth, buckets...)
		return
	}
	wide := slices.IndexFunc(layout.Buckets, func(b view.Bucket) bool { return b.HoldsOffers })
	p.boxes(bucketWidth, buckets[:wide]...)
	p.boxes(bucketWidth, buckets[wide:]...)
}
