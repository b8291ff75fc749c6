// Package view decides what stands where in a progress report and in a pushback. It gives
// plain data, which the widget and the terminal each draw in their own way.
package view

import (
	"slices"
	"strconv"

	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

// Progress is a board of buckets, or else a report: one list, with the offers below it.
// Each item stands once, either in a list or as an offer.
type Progress struct {
	// Offers has one entry for each of the question's options, in their order.
	Offers []Offer
	// Listed has a report's other items, which show their tags. A board has none.
	Listed []schema.Item
	// Buckets are a board's, in order. A report has none.
	Buckets []Bucket
	// Tally says how many of a board's items are done.
	Tally string
}

// Offer is what an item adds to the option that stands for it.
type Offer struct {
	Tag     string // "" where its bucket says as much
	Detail  string
	Content schema.Content
}

// Bucket holds the items of one status.
type Bucket struct {
	Title string
	Tone  words.Tone
	// Count includes the items that are offers.
	Count int
	// Listed has the items that are only to be read. They show no tags.
	Listed []schema.Item
	// HoldsOffers is true of the one bucket in which the offers stand, below its list.
	HoldsOffers bool
}

// The statuses of a board's items.
const (
	done     = "done"
	inFlight = "in_flight"
	blocked  = "blocked"
)

// ProgressOf lays out a question of the kind progress.
func ProgressOf(q *schema.Question) Progress {
	isReport := q.Style == "report"
	offers, listed := takeOffers(q, isReport)
	if isReport {
		return Progress{Offers: offers, Listed: listed}
	}
	lang := words.In(q.Lang)
	count := func(status string) string { return strconv.Itoa(len(withStatus(q.Items, status))) }
	bucket := func(status, title string, tone words.Tone) Bucket {
		return Bucket{
			Title:       title,
			Tone:        tone,
			Count:       len(withStatus(q.Items, status)),
			Listed:      withStatus(listed, status),
			HoldsOffers: status == blocked,
		}
	}
	return Progress{
		Offers: offers,
		Buckets: []Bucket{
			bucket(done, lang.Say("progress.bucket.done", "n", count(done)), words.Good),
			bucket(inFlight, lang.Say("progress.bucket.in_flight", "n", count(inFlight)), words.Warn),
			bucket(blocked, lang.Say("progress.bucket.blocked", "n", count(blocked)), words.Bad),
		},
		Tally: lang.Say("progress.tally", "done", count(done), "n", strconv.Itoa(len(q.Items))),
	}
}

// takeOffers gives each option the first item with its label. On a board that must be a blocked one.
func takeOffers(q *schema.Question, isReport bool) (offers []Offer, rest []schema.Item) {
	unmatched := make(map[string]int, len(q.Options))
	for i, o := range q.Options {
		unmatched[o.Label] = i
	}
	offers = make([]Offer, len(q.Options))
	for _, item := range q.Items {
		i, isOption := unmatched[item.Label]
		if !isOption || !isReport && item.Tag != blocked {
			rest = append(rest, item)
			continue
		}
		delete(unmatched, item.Label)
		offers[i] = Offer{Detail: item.Detail, Content: item.Content}
		if isReport {
			offers[i].Tag = item.Tag
		}
	}
	return offers, rest
}

func withStatus(items []schema.Item, status string) []schema.Item {
	return slices.DeleteFunc(slices.Clone(items), func(item schema.Item) bool { return item.Tag != status })
}
