package face

import (
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/terminal/paint"
	"github.com/askform/askform/schema"
)

// The least widths at which sides and buckets stand next to each other.
const (
	sideWidth   = 30
	bucketWidth = 25
	offerWidth  = 36 // of a bucket with options
	barWidth    = 24
)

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
	k, options := v.picker(v.group()), v.q.Options
	if len(options) < 2 || !options[0].Recommended || !options[1].UserPosition {
		k.addOptions(p, 0)
		return
	}
	p.boxes(sideWidth, box{paint.Accent, func(p *page) { k.addOption(p, 0, "", "") }}, box{paint.Faint, func(p *page) { k.addOption(p, 1, "", "") }})
	k.addOptions(p, 2)
}

// progress draws an item that is on offer once, as its option.
func progress(v question, p *page) {
	q, k := v.q, v.picker(v.group())
	offered := make([]*schema.Item, len(q.Options))
	var rest []schema.Item
	for _, item := range q.Items {
		i := slices.IndexFunc(q.Options, func(o schema.Option) bool { return o.Label == item.Label })
		if i < 0 || offered[i] != nil || q.Style != "report" && item.Tag != "blocked" {
			rest = append(rest, item)
		} else {
			offered[i] = &item
		}
	}
	options := func(p *page) {
		for i, item := range offered {
			var status paint.Text
			if q.Style == "report" {
				status = paint.Tag(v.Language, item.Tag)
			}
			k.addOption(p, i, status, item.Detail)
			p.inset("  ", func(p *page) { v.addContent(p, item.Content) })
		}
	}
	if q.Style == "report" {
		v.addItems(p, rest, true)
		options(p)
	} else {
		v.board(p, rest, options)
	}
	k.addOther(p)
}

// board draws a bar over all the items, then the buckets, with the options under Blocked.
func (v question) board(p *page, rest []schema.Item, options func(*page)) {
	all := v.q.Items
	count := func(status string) string { return strconv.Itoa(len(withStatus(all, status))) }
	var bar paint.Text
	var buckets []box
	counted := 0
	for _, bucket := range []struct {
		status, title, fill string
		style               paint.Style
	}{
		{"done", v.Say("progress.bucket.done", "n", count("done")), "█", paint.Good},
		{"in_flight", v.Say("progress.bucket.in_flight", "n", count("in_flight")), "▒", paint.Warn},
		{"blocked", v.Say("progress.bucket.blocked", "n", count("blocked")), "░", paint.Bad},
	} {
		counted += len(withStatus(all, bucket.status))
		bar += bucket.style.Of(strings.Repeat(bucket.fill, barWidth*counted/max(1, len(all))-bar.Width()))
		buckets = append(buckets, box{bucket.style, func(p *page) {
			p.say(bucket.style.Of(bucket.title))
			if v.addItems(p, withStatus(rest, bucket.status), false); bucket.status == "blocked" {
				options(p)
			}
		}})
	}
	p.say(bar + " " + paint.Faint.Of(v.Say("progress.tally", "done", count("done"), "n", strconv.Itoa(len(all)))))
	if len(v.q.Options) > 0 && p.width < 3*offerWidth {
		p.boxes(bucketWidth, buckets[:2]...)
		p.boxes(bucketWidth, buckets[2])
	} else {
		p.boxes(bucketWidth, buckets...)
	}
}

func withStatus(items []schema.Item, status string) []schema.Item {
	return slices.DeleteFunc(slices.Clone(items), func(item schema.Item) bool { return item.Tag != status })
}
