// Package text asks a form in numbered plain text, and reads typed replies.
package text

import (
	"strconv"
	"strings"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface/internal/words"
)

// Render writes the given questions of a form, which keep their numbers in the
// whole, below any introduction. The text reads the same in a terminal and as
// Markdown.
func Render(whole *schema.Form, questions []*schema.Question, introduction []string) string {
	w := writer{whole: whole, complete: len(questions) == len(whole.Questions)}
	w.block("# " + words.Inert(words.Line(whole.Title)))
	w.block(prose("", introduction...))
	asked := answerable(questions)
	// Whoever judges part of a form may not know which part was shown, so a
	// reply to it has to say what it answers.
	w.lone = w.complete && len(asked) == 1 && asked[0].Shape != schema.ShapeRulings
	for _, q := range questions {
		w.question(q)
	}
	w.block(w.instructions(asked))
	return strings.Join(w.blocks, "\n\n")
}

type writer struct {
	whole    *schema.Form
	complete bool // every question is shown
	lone     bool // the reply needs no question number
	blocks   []string
}

func (w *writer) block(text string) {
	if text != "" {
		w.blocks = append(w.blocks, text)
	}
}

// hardBreak ends a line in Markdown too.
const hardBreak = "  \n"

// prose writes an author's texts, line by line, with the given indent.
func prose(indent string, texts ...string) string {
	var lines []string
	for _, line := range words.Present(strings.Split(strings.Join(texts, "\n"), "\n")...) {
		lines = append(lines, indent+words.Inert(line))
	}
	return strings.Join(lines, hardBreak)
}

// question uses headings, because Markdown would renumber a list.
func (w *writer) question(q *schema.Question) {
	heading := words.Inert(words.Line(q.Text))
	if !w.lone && len(w.whole.Questions) > 1 || q.Shape == schema.ShapeRulings {
		heading = strconv.Itoa(q.Number) + ". " + heading
	}
	if !q.Required && q.Shape != schema.ShapeNone {
		heading += " (optional)"
	}
	w.block("## " + heading)
	w.block(prose("", words.Guidance(q, w.whole)...))
	if facts := words.Facts(q); len(facts) > 0 {
		w.block(q.ItemsTitle + ":")
		for i, fact := range facts {
			facts[i] = "- " + words.Inert(fact)
		}
		w.block(strings.Join(facts, "\n"))
	}
	if q.Shape == schema.ShapeRulings {
		w.block(w.rulings(q))
	} else {
		w.block(options(q))
	}
	w.block(prose("", words.Rationale(q)))
	w.block(w.advice(q))
}

func options(q *schema.Question) string {
	c := newChooser(q)
	start := map[any]bool{}
	defaults, isList := q.Default.([]any)
	if !isList {
		defaults = []any{q.Default}
	}
	for _, value := range defaults {
		if text, ok := value.(string); ok {
			start[text] = true
		}
	}

	// A blank line alone would not end the list of facts.
	var lines []string
	if len(q.Items) > 0 && len(c.options) > 0 {
		lines = append(lines, "Options:\n")
	}
	for i, o := range c.options {
		parts := []string{"- " + marker(q, start[o.Value]) + c.number(i) + " " + words.Tagged(words.Inert(words.Line(o.Label)), inertTags(o))}
		line := strings.Join(append(parts, words.Present(prose("  ", words.Clean(o.Description)))...), hardBreak)
		if o.Preview != "" {
			line += "\n  " + strings.ReplaceAll(words.Fenced(words.Clean(o.Preview)), "\n", "\n  ")
		}
		lines = append(lines, line)
	}
	if q.AllowOther {
		lines = append(lines, "- "+marker(q, false)+"`other:` your own words")
	}
	return strings.Join(lines, "\n")
}

func inertTags(o schema.Option) []string {
	tags := words.Tags(o)
	for i, tag := range tags {
		tags[i] = words.Inert(tag)
	}
	return tags
}

func marker(q *schema.Question, chosen bool) string {
	switch {
	case q.Shape == schema.ShapeMany && chosen:
		return "[x] "
	case q.Shape == schema.ShapeMany, q.Shape == schema.ShapeOrder:
		return "[ ] "
	case chosen:
		return "(*) "
	}
	return "( ) "
}

// rulings lists the options once, since every item has the same.
func (w *writer) rulings(q *schema.Question) string {
	var lines []string
	for _, part := range words.Parts(q, w.whole) {
		details := words.ItemDetails(part.Item)
		if part.Suggested != nil {
			details = append(details, "Suggested: "+words.Answer(q, part.Suggested))
		}
		name := "- " + strconv.Itoa(q.Number) + "." + strconv.Itoa(part.Number) + " " + words.Inert(part.Label)
		lines = append(lines, strings.Join(words.Present(name, prose("  ", details...)), hardBreak))
	}
	return strings.Join(lines, "\n") + "\n\nFor each:\n\n" + options(&schema.Question{Shape: schema.ShapeOne, Options: q.Options})
}
