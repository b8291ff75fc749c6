package validator

import (
	"fmt"
	"strings"

	"github.com/askform/askform/internal/content"
)

// Surfaces repeat some of a form's texts, escape them and wrap them in markup, so a
// small form can stand for a huge payload. This file estimates the largest, in bytes.
// web/test/support/expanding.ts has a form for each term, which make bench draws.

const (
	// maxExpansion is what a whole form may come to. Every surface can write that
	// much in 256 MB of memory.
	maxExpansion = 8 << 20

	perQuestion = 2000
	perElement  = 130 // of the widget
	perListing  = 5   // elements around the lines of code, or of a file in a diff
	perValue    = 16  // any value of the definition's JSON

	// A pick may be spread over mostPages questions.
	mostPages = 4
)

var expansionLimit = fault{code: CodeTooLarge, rule: fmt.Sprintf(
	"the form would take more than %d MiB to show, with each text counted as often as it is repeated: "+
		"use fewer or shorter options, items, texts and content, or several forms", maxExpansion>>20)}

// expansion is what one question of the form comes to: its definition once, and then
// all that some surface draws for it or repeats.
func (f *Form) expansion(q *question) int64 {
	id, wording := weight(q.ID), weight(q.Text)
	total := perQuestion + weight(q.Source) - asSpans(q.Content) + mostPages*wording

	var list int64 // The options, once. Each control is named after the question.
	for _, o := range q.Options {
		elements := 2 + oneIf(o.Description) + 5*oneIf(o.Preview) + int64(len(o.Endorsements))
		list += elements*perElement + id + weight(o.Label) + weight(o.Value)
		total -= asSpans(o.Content)
		if total <= maxExpansion {
			total += drawing(content.Preview(o.Preview), o.Preview)
		}
	}
	total += list

	for _, item := range q.Items {
		total += perElement * (2 + oneIf(item.Detail) + oneIf(item.Tag) + oneIf(item.Source))
		total -= asSpans(item.Content)
	}
	if q.shape.repeats != nil {
		total += q.shape.repeats(q, list)
	}

	total += int64(len(q.PathOptions))*perElement + weight(q.Source.Get("path_options")) + 4*weight(q.Source.Get("accept"))
	total += 4 * weight(q.Schema) // Laid out with indents, and then as fields.
	for _, field := range q.Fields {
		total += perQuestion + wording + int64(len(field.Options))*(2*perElement+id+wording+weight(field.Text))
	}

	if q.Pattern != "" { // Its translation, and a hint that quotes it or the help.
		total += 32*int64(len(q.Pattern)) + weight(q.HelpText)
	}
	if q.ShowIf != nil { // A sentence that quotes the other question, and its options.
		source := f.questions[q.source]
		total += 2*weight(source.ID) + weight(source.Text) + weight(q.ShowIf.In) + 3*perElement*int64(len(q.ShowIf.In))
		for _, o := range source.Options {
			if q.shownBy[o.Value] {
				total += weight(o.Label)
			}
		}
	}
	return total
}

// optionDetails is the size of what stands under the options' labels.
func optionDetails(q *question) (total int64) {
	for _, o := range q.Options {
		total += weight(o.Description) + weight(o.Preview)
	}
	return total
}

// drawing is what a document adds to its source: its elements, and any text that it
// repeats or spells out, such as the address of a link. It is 0 for nil.
func drawing(d *content.Document, source string) int64 {
	if d == nil {
		return 0
	}
	var elements, text int64
	content.Each(d.Blocks, func(n *content.Node) {
		text += verbatim(n.Text)
		switch {
		case n.Kind == content.Code || n.Kind == content.Diff:
			elements += perListing + setApart(n.Text)
		case n.Kind == content.CodeSpan:
			elements += 1 + setApart(n.Text)
		case n.Kind != content.Words:
			elements++
		}
		for _, line := range n.Lines {
			elements, text = elements+1+setApart(line.Text), text+verbatim(line.Text)
		}
	})
	return elements*perElement + max(0, text-verbatim(source))
}

// setApart counts the runs in code that each get an element, to keep their order.
func setApart(code string) (runs int64) {
	for range strings.FieldsFuncSeq(code, func(r rune) bool { return !content.Reorders(r) }) {
		runs++
	}
	return runs
}

// oneIf is 1 for a text that is there.
func oneIf(text string) int64 {
	return int64(min(len(text), 1))
}
