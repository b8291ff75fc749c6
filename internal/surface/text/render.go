// Package text asks a form in numbered plain text, and reads typed replies.
package text

import (
	"strconv"
	"strings"

	"github.com/askform/askform/internal/surface/plain"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

// Render writes the given questions of a form, which keep their numbers in the
// whole, below any introduction and lead. The text reads the same in a terminal and as
// Markdown.
func Render(whole *schema.Form, questions []*schema.Question, introduction []string, lead schema.Content) string {
	w := writer{Language: words.In(whole.Lang), whole: whole, complete: len(questions) == len(whole.Questions)}
	w.block("# " + plain.Inert(plain.Line(whole.Title)))
	w.block(prose("", introduction...))
	w.block(fenced("", plain.Content(w.Language, lead)))
	asked := answerable(questions)
	// Whoever judges part of a form may not know which part was shown, so a
	// reply to it has to say what it answers.
	w.lone = w.complete && len(asked) == 1 && !hasRows(asked[0])
	for _, q := range questions {
		w.question(q)
	}
	w.block(w.instructions(asked))
	return strings.Join(w.blocks, "\n\n")
}

// hasRows reports whether q is answered with a line for each of its items or fields.
func hasRows(q *schema.Question) bool {
	return plain.AsksByItem(q) || q.Fields != nil
}

type writer struct {
	*words.Language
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
	for _, line := range plain.Present(strings.Split(strings.Join(texts, "\n"), "\n")...) {
		lines = append(lines, indent+plain.Inert(line))
	}
	return strings.Join(lines, hardBreak)
}

// fenced writes a text that is to show exactly as it is, or nothing for "".
func fenced(indent, text string) string {
	if text == "" {
		return ""
	}
	return indent + strings.ReplaceAll(plain.Fenced(text), "\n", "\n"+indent)
}

// withFenced puts such texts below an entry of a list.
func withFenced(entry string, texts ...string) string {
	for _, text := range plain.Present(texts...) {
		entry += "\n" + fenced("  ", text)
	}
	return entry
}

// question uses headings, because Markdown would renumber a list.
func (w *writer) question(q *schema.Question) {
	heading := plain.Inert(plain.Line(q.Text))
	if !w.lone && len(w.whole.Questions) > 1 || hasRows(q) {
		heading = strconv.Itoa(q.Number) + ". " + heading
	}
	if !q.Required && q.TakesAnswer() {
		heading = w.Say("question.optional", "question", heading)
	}
	w.block("## " + heading)
	w.guidance(q)
	w.block(fenced("", plain.Shown(q)))
	if facts := plain.Facts(q); len(facts) > 0 {
		w.block(q.ItemsTitle + ":")
		for i, fact := range facts {
			facts[i] = withFenced("- "+plain.Inert(fact), plain.Content(w.Language, q.Items[i].Content))
		}
		w.block(strings.Join(facts, "\n"))
	}
	if list := shapes[q.Shape].list; list != nil {
		w.block(list(w, q))
	}
	w.block(prose("", plain.Rationale(q)))
	w.block(w.advice(q))
}

// guidance puts a draft of several lines in a block of its own, where it can be read and copied as it is.
func (w *writer) guidance(q *schema.Question) {
	draft, _ := q.Default.(string)
	if !strings.Contains(draft, "\n") || len(q.Options) > 0 {
		w.block(prose("", plain.Guidance(q, w.whole)...))
		return
	}
	pointing := *q
	pointing.Default = "↓"
	w.block(prose("", plain.Guidance(&pointing, w.whole)...))
	w.block(fenced("", plain.Clean(draft)))
}

// markers stand before an option that starts out not chosen, and chosen. They are not Markdown's own
// boxes: after one of those a number starts an inner list, which Claude Code counts in letters.
type markers map[bool]string

var (
	radios = markers{false: "( ) ", true: "(*) "}
	boxes  = markers{false: "☐ ", true: "☑ "}
)

func (m markers) options(w *writer, q *schema.Question) string {
	c := Numbered.chooser(q)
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
		lines = append(lines, w.Say("text.options")+"\n")
	}
	for i, o := range c.options {
		label := plain.Tagged(plain.Inert(plain.Line(o.Label)), w.inertTags(o))
		parts := []string{"- " + m[start[o.Value]] + c.number(i) + " " + label}
		line := strings.Join(append(parts, plain.Present(prose("  ", plain.Clean(o.Description)))...), hardBreak)
		lines = append(lines, withFenced(line, plain.Exhibits(w.Language, o)...))
	}
	if q.AllowOther {
		lines = append(lines, "- "+m[false]+w.Say("text.other"))
	}
	return strings.Join(lines, "\n")
}

func (w *writer) inertTags(o schema.Option) []string {
	tags := plain.Tags(w.Language, o)
	for i, tag := range tags {
		tags[i] = plain.Inert(tag)
	}
	return tags
}
