package plain

import (
	"slices"
	"strconv"

	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

// Part is one pick of a ranking or of rulings, for a surface that can ask only
// for picks.
type Part struct {
	Number int    // from 1, in the whole question
	Key    string // follows the question's id and a dot in a flat key
	Label  string
	Item   schema.Item // the zero Item for a place in a ranking
	// Suggested is the value of the agent's option, or nil.
	Suggested any
}

// parts has a row for each shape: nil, unless its answer can be given in parts.
var parts = map[schema.Shape]func(q *schema.Question, whole *schema.Form) []Part{
	schema.ShapeNone:    nil,
	schema.ShapeText:    nil,
	schema.ShapeNumber:  nil,
	schema.ShapeOne:     nil,
	schema.ShapeMany:    nil,
	schema.ShapeOrder:   places,
	schema.ShapeRulings: openItems,
	schema.ShapeReview:  nil,
	schema.ShapeFiles:   nil,
	schema.ShapeSecret:  nil,
	schema.ShapeValue:   nil, // Its fields are not picks.
}

// HasParts reports whether q is asked as a pick for each part.
func HasParts(q *schema.Question) bool {
	return parts[q.Shape] != nil
}

// Parts returns the parts of q that are still open, if it has any.
func Parts(q *schema.Question, whole *schema.Form) []Part {
	if !HasParts(q) {
		return nil
	}
	return parts[q.Shape](q, whole)
}

func places(q *schema.Question, _ *schema.Form) []Part {
	suggested, _ := q.Suggested.([]any)
	parts := make([]Part, q.MaxItems)
	for i := range parts {
		place := strconv.Itoa(i + 1)
		parts[i] = Part{Number: i + 1, Key: place, Label: words.In(q.Lang).Say("ranking.place", "place", place)}
		if suggested != nil {
			parts[i].Suggested = suggested[i]
		}
	}
	return parts
}

func openItems(q *schema.Question, whole *schema.Form) []Part {
	var parts []Part
	suggested := map[string]any{}
	rulings, _ := q.Suggested.(schema.Object)
	for _, m := range rulings {
		suggested[m.Key] = m.Value
	}
	for i, item := range whole.Questions[q.Number-1].Items {
		if len(parts) < len(q.Items) && q.Items[len(parts)].Key == item.Key {
			parts = append(parts, Part{Number: i + 1, Key: item.Key, Label: ItemLabel(words.In(q.Lang), item), Item: item, Suggested: suggested[item.Key]})
		}
	}
	return parts
}

// Options returns q's options with the part's suggestion marked, and first.
func (p Part) Options(q *schema.Question) []schema.Option {
	options := q.StartingOrder()
	at := slices.IndexFunc(options, func(o schema.Option) bool { return o.Value == p.Suggested })
	if at < 0 {
		return options
	}
	first := options[at]
	first.Recommended, first.Badge = true, words.In(q.Lang).Say("badge.suggested")
	return slices.Concat([]schema.Option{first}, options[:at], options[at+1:])
}

// Waits reports whether an open question depends on an answer that has not been given.
func Waits(q *schema.Question) bool {
	return q.ShowIf != nil
}

// Undecided is the label of a first option that decides nothing, or "" if q needs
// none. A host starts on the first option, and one stray Enter must not approve.
func Undecided(q *schema.Question) string {
	if q.Kind != "confirm" && q.Shape != schema.ShapeReview {
		return ""
	}
	return words.In(q.Lang).Say("plain.undecided")
}

// Skipped is the answer for a question that the person saw and left alone. It
// takes back an earlier wrong answer, which would otherwise stand.
func Skipped(q *schema.Question) any {
	if q.Rejected != nil && !q.Required {
		return q.Cleared()
	}
	return nil
}

// MayAllBeLeft reports whether leaving the shown questions empty is a reply, and
// not silence. It is when they are the optional rest of a form that is otherwise
// answered: nothing is made up, and there is no other way to be done.
func MayAllBeLeft(whole, open *schema.Form, shown []*schema.Question) bool {
	return len(shown) > 0 && len(open.Questions) < len(whole.Questions) && !slices.ContainsFunc(open.Questions, func(q *schema.Question) bool {
		return q.ShowIf == nil && (q.Required || q.Default != nil && q.Rejected == nil)
	})
}

// Note adds to notes what the person wrote beside a question, saying which if
// the form has several.
func Note(notes string, whole *schema.Form, about, text string) string {
	if len(Present(text)) == 0 {
		return notes
	}
	if len(whole.Questions) > 1 || whole.Questions[0].Shape == schema.ShapeRulings {
		text = about + ": " + text
	}
	if notes == "" {
		return text
	}
	return notes + "\n" + text
}
