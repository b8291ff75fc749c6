package text

import (
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface/internal/words"
)

// advice says how to answer q, where the closing instructions are not enough.
func (w *writer) advice(q *schema.Question) string {
	key := strconv.Itoa(q.Number) + ": "
	if w.lone {
		key = ""
	}
	c := newChooser(q)
	var sentences []string
	switch q.Shape {
	case schema.ShapeMany:
		sentences = append(sentences, "Give every number that applies, as `"+key+c.example(min(2, len(c.options)))+"`.")
	case schema.ShapeOrder:
		sentences = append(sentences, "Give "+strconv.Itoa(q.MaxItems)+" of the numbers in order, as `"+key+c.example(q.MaxItems)+"`.")
		if q.Suggested != nil {
			sentences = append(sentences, "They are listed in the order that I propose, which `"+key+"y` takes.")
		}
	case schema.ShapeRulings:
		item := strconv.Itoa(q.Number) + "." + strconv.Itoa(words.Parts(q, w.whole)[0].Number)
		sentences = append(sentences, "Give a line for each, as `"+item+": "+c.example(1)+"`, or `"+key+"all "+c.example(1)+"`.")
		if q.AllowEdit {
			sentences = append(sentences, "To reword one: `"+item+": edit: the new wording`.")
		}
	}
	if c.numeric {
		sentences = append(sentences, "Some options are numbers themselves, so write `#1` for the first, or an option's name in double quotes.")
	}
	return strings.Join(sentences, " ")
}

// example lists the first n numbers, or enough of them to show the way.
func (c *chooser) example(n int) string {
	const most = 4
	var numbers []string
	for i := range min(n, most) {
		numbers = append(numbers, strings.TrimSuffix(c.number(i), "."))
	}
	if n > most {
		numbers = append(numbers, "…")
	}
	return strings.Join(numbers, ", ")
}

func (w *writer) instructions(asked []*schema.Question) string {
	if len(asked) == 0 {
		if w.complete {
			return "No reply is needed."
		}
		return ""
	}
	var ways []string
	first := asked[0]
	switch {
	case w.lone && first.YesNo && !refusesFirst(first):
		ways = append(ways, "Reply `y` for "+words.Inert(words.Line(first.Options[0].Label))+" or `n` for "+words.Inert(words.Line(first.Options[1].Label))+".")
	case w.lone && first.Shape == schema.ShapeOne:
		ways = append(ways, "Reply with an option's number.")
	case w.lone && len(first.Options) > 0:
		ways = append(ways, "Reply with the numbers.")
	case w.lone:
		ways = append(ways, "Reply with your answer.")
	case len(asked) == 1 && first.Shape == schema.ShapeRulings:
		ways = append(ways, "Reply with those lines.")
	default:
		key := strconv.Itoa(first.Number) + ": "
		ways = append(ways, "Reply with a line for each question, as `"+key+"your answer`. For a choice, give the option's number.")
	}

	proposes := slices.ContainsFunc(asked, func(q *schema.Question) bool { return proposal(q) != nil || q.Default != nil })
	switch {
	case !proposes || w.lone && first.YesNo:
	case w.lone && proposal(first) == nil:
		ways = append(ways, "`y` takes the default.")
	case w.lone:
		ways = append(ways, "`y` takes my recommendation.")
	case w.complete:
		ways = append(ways, "A line with just `y` takes my recommendation, suggestion or default wherever you give no answer.")
	default:
		ways = append(ways, "The answer `y` takes my recommendation, suggestion or default.")
	}
	if !w.lone && slices.ContainsFunc(asked, func(q *schema.Question) bool { return q.Shape == schema.ShapeText && q.Format == "" }) {
		ways = append(ways, "Indent the further lines of a long answer.")
	}
	if slices.ContainsFunc(asked, func(q *schema.Question) bool { return !q.Required }) {
		ways = append(ways, "The answer `skip` leaves an optional question empty.")
	}
	if !w.lone || len(first.Options) > 0 {
		ways = append(ways, "A line that begins `note:` adds a comment.")
	}
	return strings.Join(append(ways, "`decline` declines."), " ")
}
