package askuser

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface/internal/text"
	"github.com/askform/askform/surface/internal/words"
)

// Render returns {"batches": […], "text": "…"}: inputs for the tool, and what it
// cannot hold. The preamble goes with whichever comes first. The pages of one
// pick are never split between batches.
func Render(whole, open *schema.Form, preamble []string) schema.Object {
	asked, openKeys := map[string]*schema.Question{}, map[string]bool{}
	for _, q := range open.Questions {
		if waits(q) || !inTool(whole, q) {
			continue
		}
		asked[q.ID], openKeys[q.ID] = q, true
		for _, part := range words.Parts(q, whole) {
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
		if len(batch)+len(pages) > maxQuestions || q != previous && q.Shape == schema.ShapeOrder && len(batch)+q.MaxItems > maxQuestions {
			flush()
		}
		for _, p := range pages {
			var context []string
			if q != previous {
				context, preamble, previous = slices.Concat(preamble, words.Context(q, whole)), nil, q
			}
			batch = append(batch, p.question(context))
		}
	}
	flush()

	chat := ""
	if questions := InChat(whole, open); len(questions) > 0 {
		chat = text.Render(whole, questions, preamble)
	}
	return schema.Object{{Key: "batches", Value: batches}, {Key: "text", Value: chat}}
}

func (p page) question(context []string) schema.Object {
	if p.number == 1 {
		context = append(words.ItemDetails(p.part.Item), context...)
	}
	var options []any
	for i := p.from; i < p.to; i++ {
		options = append(options, p.option(i))
	}
	if p.none != "" {
		options = append(options, schema.Object{
			{Key: "label", Value: p.none},
			{Key: "description", Value: "The list is spread over " + strconv.Itoa(pageCount(len(p.options))) + " questions."},
		})
	}
	return schema.Object{
		{Key: "question", Value: strings.Join(slices.Insert(context, 0, p.heading), "\n\n")},
		{Key: "header", Value: p.header()},
		{Key: "multiSelect", Value: p.q.Shape == schema.ShapeMany},
		{Key: "options", Value: options},
	}
}

func (p page) option(i int) schema.Object {
	o := p.options[i]
	var about []string
	if o.Badge == strings.Trim(words.RecommendedSuffix, " ()") {
		o.Badge = "" // The label says so.
	}
	if tags := words.Tags(o); len(tags) > 0 {
		about = append(about, "("+strings.Join(tags, "; ")+")")
	}
	about = append(about, words.Clean(o.Description))
	if p.q.AllowEdit && o.Value == schema.EditKey {
		about = append(about, "Type the new wording under Other, or as a note on this option.")
	}
	description, preview := strings.Join(words.Present(about...), " "), inertPreview(o.Preview)
	if p.q.Shape == schema.ShapeMany { // The tool shows previews for single picks only.
		description, preview = strings.Join(words.Present(description, words.Clean(o.Preview)), "\n"), ""
	}
	if description == "" {
		description = "Answer “" + words.Line(o.Label) + "”"
	}
	option := schema.Object{{Key: "label", Value: p.labels[i]}, {Key: "description", Value: description}}
	if preview != "" {
		option.Set("preview", preview)
	}
	return option
}

// inertPreview keeps a preview from being read as Markdown. A host that takes
// previews for HTML refuses the whole call over three tags, so those are broken
// by a character that has no width.
func inertPreview(preview string) string {
	preview = words.Clean(preview)
	if !slices.ContainsFunc(strings.Split(preview, "\n"), words.HasMarkup) {
		return preview
	}
	parts := strings.Split(preview, "<")
	for i, part := range parts[1:] {
		for _, tag := range []string{"script", "style", "!doctype", "html", "body"} {
			if len(part) >= len(tag) && strings.EqualFold(part[:len(tag)], tag) {
				parts[i+1] = "\u2060" + part
			}
		}
	}
	return words.Fenced(strings.Join(parts, "<"))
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
	name := []rune(words.Line(strings.ReplaceAll(p.q.ID, "_", " ")))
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
