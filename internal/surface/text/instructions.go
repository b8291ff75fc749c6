package text

import (
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/surface/plain"
	"github.com/askform/askform/schema"
)

// advice says how to answer q, where the closing instructions are not enough.
func (w *writer) advice(q *schema.Question) string {
	key := strconv.Itoa(q.Number) + ": "
	if w.lone {
		key = ""
	}
	c := Numbered.chooser(q)
	var sentences []string
	if advice := shapes[q.Shape].advice; advice != nil {
		sentences = advice(w, q, c, key)
	}
	if c.numeric {
		sentences = append(sentences, w.Say("text.how.numbers"))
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
			return w.Say("text.reply.none")
		}
		return ""
	}
	var ways []string
	first := asked[0]
	switch {
	case w.lone && first.YesNo && !refusesFirst(first):
		yes, no := plain.Inert(plain.Line(first.Options[0].Label)), plain.Inert(plain.Line(first.Options[1].Label))
		ways = append(ways, w.Say("text.reply.yes_no", "yes", yes, "no", no))
	case w.lone && shapes[first.Shape].adviceSuffices:
	case w.lone && shapes[first.Shape].picksOne:
		ways = append(ways, w.Say("text.reply.number"))
	case w.lone && len(first.Options) > 0:
		ways = append(ways, w.Say("text.reply.numbers"))
	case w.lone:
		ways = append(ways, w.Say("text.reply.answer"))
	case len(asked) == 1 && hasRows(first):
		ways = append(ways, w.Say("text.reply.those_lines"))
	default:
		ways = append(ways, w.Say("text.reply.lines", "key", strconv.Itoa(first.Number)))
	}

	proposes := slices.ContainsFunc(asked, func(q *schema.Question) bool {
		return proposal(q) != nil || q.Default != nil
	})
	switch {
	case !proposes || w.lone && first.YesNo:
	case w.lone && proposal(first) == nil:
		ways = append(ways, w.Say("text.y.default"))
	case w.lone:
		ways = append(ways, w.Say("text.y.recommendation"))
	case w.complete:
		ways = append(ways, w.Say("text.y.line"))
	default:
		ways = append(ways, w.Say("text.y.answer"))
	}
	isFreeText := func(q *schema.Question) bool { return shapes[q.Shape].takesProse && q.Format == "" }
	if !w.lone && slices.ContainsFunc(asked, isFreeText) {
		ways = append(ways, w.Say("text.indent"))
	}
	if slices.ContainsFunc(asked, func(q *schema.Question) bool { return !q.Required }) {
		ways = append(ways, w.Say("text.skip"))
	}
	if !w.lone || len(first.Options) > 0 {
		ways = append(ways, w.Say("text.note"))
	}
	return strings.Join(append(ways, w.Say("text.decline")), " ")
}
