// Package askuser asks a form through Claude Code's AskUserQuestion tool, reads
// its replies, and imports its input.
package askuser

import (
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/surface/plain"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

// The tool's limits.
const (
	maxQuestions = 4
	maxOptions   = 4
	maxHeader    = 12
)

// A longer list is spread over pages, each with a way to choose none of its
// options. Past one batch of pages, or maxPicks in all, typing is quicker.
const (
	perPage  = maxOptions - 1
	maxPaged = perPage * maxQuestions
	maxPicks = 12 * maxQuestions
)

// noPreference is the host's answer for a question that was skipped.
const noPreference = "[No preference]"

// pick is one choice that the person makes: a question, or a part of one.
type pick struct {
	*words.Language
	q       *schema.Question
	key     string // of the answer
	part    plain.Subquestion
	heading string // unique in the form
	options []schema.Option
	labels  []string // of the options, as shown
	none    string   // the label for no option of a page; "" if there is one page
	// undecided is the label of an option before the others which is no answer, or "".
	undecided string
}

// page is one question of the tool.
type page struct {
	*pick
	heading  string
	from, to int // of the options
	number   int // from 1
}

func pageCount(options int) int {
	if options <= maxOptions {
		return 1
	}
	return (options + perPage - 1) / perPage
}

// holds reports whether the tool can ask q. What it cannot is left to the chat.
func holds(q *schema.Question) bool {
	options := len(q.Options)
	switch {
	case !plain.TakesOnlyPicks(q):
		return false
	case plain.SharesOptions(q): // All of it must fit in one batch.
		return options <= maxOptions
	case plain.AsksByItem(q) && len(q.Items)*pageCount(options) > maxPicks:
		return false
	}
	return options >= 2 && options <= maxPaged
}

// plan lays out the whole form, so that a heading is the same in every round.
// The host keys its answers by the question's text, which begins with it.
func plan(whole *schema.Form) [][]page {
	alike := map[string]int{}
	for _, q := range whole.Questions {
		alike[strings.ToLower(plain.Line(q.Text))]++
	}
	headings := plain.Distinct{}
	lang := words.In(whole.Lang)
	var picks [][]page
	for _, q := range whole.Questions {
		if !holds(q) {
			continue
		}
		wording := plain.Line(q.Text)
		if alike[strings.ToLower(wording)] > 1 {
			wording = lang.Say("askuser.numbered", "question", wording, "number", strconv.Itoa(q.Number))
		}
		if !plain.HasSubquestions(q) {
			p := &pick{Language: lang, q: q, key: q.ID, heading: wording, options: q.Options}
			picks = append(picks, paged(p, headings))
			continue
		}
		for _, part := range plain.Subquestions(q, whole) {
			p := &pick{
				Language: lang, q: q, key: q.ID + "." + part.Key, part: part,
				heading: wording + " — " + part.Label, options: part.Options(q),
			}
			picks = append(picks, paged(p, headings))
		}
	}
	return picks
}

func paged(p *pick, headings plain.Distinct) []page {
	labels, suffix := plain.Distinct{noPreference: 1}, " ("+p.Say("badge.recommended")+")"
	for _, o := range p.options {
		label := plain.Line(o.Label)
		if o.Recommended && !strings.HasSuffix(label, plain.RecommendedSuffix) && !strings.HasSuffix(label, suffix) {
			label += suffix
		}
		p.labels = append(p.labels, labels.Of(label))
	}
	if label := plain.Undecided(p.q); label != "" {
		p.undecided = labels.Of(label)
	}
	count := pageCount(len(p.options))
	if count == 1 {
		return []page{{pick: p, heading: headings.Of(p.heading), to: len(p.options), number: 1}}
	}
	p.none = labels.Of(p.Say("askuser.none"))
	pages := make([]page, count)
	for i := range pages {
		heading := p.Say("askuser.page", "question", p.heading, "page", strconv.Itoa(i+1), "n", strconv.Itoa(count))
		end := min((i+1)*perPage, len(p.options))
		pages[i] = page{pick: p, heading: headings.Of(heading), from: i * perPage, to: end, number: i + 1}
	}
	return pages
}

// InChat returns the open questions that are to be typed, and the reports.
func InChat(whole, open *schema.Form) []*schema.Question {
	return slices.DeleteFunc(slices.Clone(open.Questions), func(q *schema.Question) bool {
		return plain.Waits(q) || inTool(whole, q)
	})
}

// Waiting returns the ids of the open questions that are held back for now.
func Waiting(open *schema.Form) []string {
	return ids(open, plain.Waits)
}

func inBatches(whole, open *schema.Form) []string {
	return ids(open, func(q *schema.Question) bool { return !plain.Waits(q) && inTool(whole, q) })
}

func ids(form *schema.Form, wanted func(*schema.Question) bool) []string {
	var ids []string
	for _, q := range form.Questions {
		if wanted(q) {
			ids = append(ids, q.ID)
		}
	}
	return ids
}

// inTool leaves to the chat a list that the host has joined in a way that could
// be read twice: it would do the same again.
func inTool(whole *schema.Form, q *schema.Question) bool {
	unread, _ := q.Rejected.(schema.Unread)
	return holds(whole.Questions[q.Number-1]) && (unread.Readings == nil || !q.PicksSeveral())
}
