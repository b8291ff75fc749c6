package askuser

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/askform/askform/internal/surface/plain"
	"github.com/askform/askform/internal/surface/text"
	"github.com/askform/askform/schema"
)

// Render returns {"batches": […], "text": "…"}: inputs for the tool, and what it
// cannot hold. The preamble and the lead go with whichever comes first. The pages of one
// pick are never split between batches.
func Render(whole, open *schema.Form, preamble []string, lead schema.Content) schema.Object {
	asked, openKeys := map[string]*schema.Question{}, map[string]bool{}
	for _, q := range open.Questions {
		if plain.Waits(q) || !inTool(whole, q) {
			continue
		}
		asked[q.ID], openKeys[q.ID] = q, true
		for _, part := range plain.Subquestions(q, whole) {
			openKeys[q.ID+"."+part.Key] = true
		}
	}

	batches, batch := []any{}, []any{}
	flush := func() {
		if len(batch) > 0 {
			batches, batch = append(batches, schema.Object{{Key: "questions", Value: batch}}), nil
		}
	}
	var previous *schema.Question
	for _, pages := range plan(whole) {
		q := asked[pages[0].q.ID]
		if q == nil || !openKeys[pages[0].key] {
			continue
		}
		together := len(pages)
		if q != previous && plain.SharesOptions(q) {
			together = max(together, len(plain.Subquestions(q, whole)))
		}
		if len(batch)+together > maxQuestions {
			flush()
		}
		for _, p := range pages {
			var context []string
			if q != previous {
				context = slices.Concat(preamble, plain.Present(plain.Content(p.Language, lead)), plain.Context(q, whole))
				preamble, lead, previous = nil, schema.Content{}, q
			}
			batch = append(batch, p.question(context))
		}
	}
	flush()

	chat := ""
	if questions := InChat(whole, open); len(questions) > 0 {
		chat = text.Render(whole, questions, preamble, lead)
	}
	return schema.Object{{Key: "batches", Value: batches}, {Key: "text", Value: chat}}
}

func (p page) question(context []string) schema.Object {
	if p.number == 1 {
		shown := plain.Present(plain.Content(p.Language, p.part.Item.Content))
		context = slices.Concat(plain.ItemDetails(p.Language, p.part.Item), shown, context)
	}
	var options []any
	if p.undecided != "" {
		options = append(options, schema.Object{
			{Key: "label", Value: p.undecided},
			{Key: "description", Value: p.Say("askuser.undecided")},
		})
	}
	for i := p.from; i < p.to; i++ {
		options = append(options, p.option(i))
	}
	if p.none != "" {
		options = append(options, schema.Object{
			{Key: "label", Value: p.none},
			{Key: "description", Value: p.Say("askuser.spread", "n", strconv.Itoa(pageCount(len(p.options))))},
		})
	}
	return schema.Object{
		{Key: "question", Value: strings.Join(slices.Concat([]string{p.heading}, context, p.previews()), "\n\n")},
		{Key: "header", Value: p.header()},
		{Key: "multiSelect", Value: p.q.PicksSeveral()},
		{Key: "options", Value: options},
	}
}

// previews go in the question, the one text whose line breaks the tool keeps. It
// refuses a call whose options have a "preview".
func (p page) previews() []string {
	var previews []string
	for _, o := range p.options[p.from:p.to] {
		if exhibits := plain.Exhibits(p.Language, o); len(exhibits) > 0 {
			heading := p.Say("askuser.preview", "option", plain.Line(o.Label))
			previews = append(previews, heading+"\n"+strings.TrimRight(strings.Join(exhibits, "\n"), "\n"))
		}
	}
	return previews
}

func (p page) option(i int) schema.Object {
	o := p.options[i]
	var about []string
	if o.Badge == p.Say("badge.recommended") {
		o.Badge = "" // The label says so.
	}
	if tags := plain.Tags(p.Language, o); len(tags) > 0 {
		about = append(about, "("+strings.Join(tags, "; ")+")")
	}
	about = append(about, plain.Line(o.Description))
	if p.q.AllowEdit && o.Value == schema.EditKey {
		about = append(about, p.Say("askuser.edit"))
	}
	fallback := p.Say("askuser.answer", "option", plain.Line(o.Label))
	description := cmp.Or(strings.Join(plain.Present(about...), " "), fallback)
	return schema.Object{{Key: "label", Value: p.labels[i]}, {Key: "description", Value: description}}
}

// header is the question's id, cut to fit however the host counts characters.
func (p page) header() string {
	suffix := ""
	if p.part.Number > 0 {
		suffix = " " + strconv.Itoa(p.part.Number)
	}
	if p.none != "" {
		suffix += " " + strconv.Itoa(p.number) + "/" + strconv.Itoa(pageCount(len(p.options)))
	}
	name := []rune(plain.Line(strings.ReplaceAll(p.q.ID, "_", " ")))
	if len(name) == 0 {
		name = []rune("Q" + strconv.Itoa(p.q.Number))
	}
	room := maxHeader - len(suffix)
	if len(utf16.Encode(name)) > room {
		name = name[:min(len(name), room)]
		for len(utf16.Encode(name)) >= room {
			name = name[:len(name)-1]
		}
		name = append(name, '…')
	}
	return strings.ToUpper(string(name[:1])) + string(name[1:]) + suffix
}
