package plain

import (
	"slices"
	"strconv"

	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

// Subquestion is one place of a ranking, or one item to rule on, for a surface that can
// ask only for picks.
type Subquestion struct {
	Number int    // from 1, in the whole question
	Key    string // follows the question's id and a dot in a flat key
	Label  string
	Item   schema.Item // the zero Item for a place in a ranking
	// Suggested is the value of the agent's option, or nil.
	Suggested any
}

// HasSubquestions reports whether q is asked as several picks.
func HasSubquestions(q *schema.Question) bool {
	return shapes[q.Shape].subquestions != nil
}

// Subquestions returns those of q that are still open, if it has any.
func Subquestions(q *schema.Question, whole *schema.Form) []Subquestion {
	if !HasSubquestions(q) {
		return nil
	}
	return shapes[q.Shape].subquestions(q, whole)
}

func places(q *schema.Question, _ *schema.Form) []Subquestion {
	suggested, _ := q.Suggested.([]any)
	open := make([]Subquestion, q.MaxItems)
	for i := range open {
		place := strconv.Itoa(i + 1)
		open[i] = Subquestion{Number: i + 1, Key: place, Label: words.In(q.Lang).Say("ranking.place", "place", place)}
		if suggested != nil {
			open[i].Suggested = suggested[i]
		}
	}
	return open
}

func openItems(q *schema.Question, whole *schema.Form) []Subquestion {
	var open []Subquestion
	suggested := map[string]any{}
	rulings, _ := q.Suggested.(schema.Object)
	for _, m := range rulings {
		suggested[m.Key] = m.Value
	}
	for i, item := range whole.Questions[q.Number-1].Items {
		if len(open) < len(q.Items) && q.Items[len(open)].Key == item.Key {
			label := ItemLabel(words.In(q.Lang), item)
			open = append(open, Subquestion{
				Number: i + 1, Key: item.Key, Label: label, Item: item, Suggested: suggested[item.Key],
			})
		}
	}
	return open
}

// Options returns q's options with the suggestion for this one marked, and first.
func (s Subquestion) Options(q *schema.Question) []schema.Option {
	options := q.StartingOrder()
	at := slices.IndexFunc(options, func(o schema.Option) bool { return o.Value == s.Suggested })
	if at < 0 {
		return options
	}
	first := options[at]
	first.Recommended, first.Badge = true, words.In(q.Lang).Say("badge.suggested")
	return slices.Concat([]schema.Option{first}, options[:at], options[at+1:])
}
