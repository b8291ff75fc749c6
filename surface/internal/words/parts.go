package words

import (
	"slices"
	"strconv"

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

// Parts returns the places of a ranking, or the items of q that are still open.
func Parts(q *schema.Question, whole *schema.Form) []Part {
	var parts []Part
	if q.Shape == schema.ShapeOrder {
		suggested, _ := q.Suggested.([]any)
		for i := range q.MaxItems {
			part := Part{Number: i + 1, Key: strconv.Itoa(i + 1), Label: "Place " + strconv.Itoa(i+1)}
			if suggested != nil {
				part.Suggested = suggested[i]
			}
			parts = append(parts, part)
		}
		return parts
	}
	suggested := map[string]any{}
	rulings, _ := q.Suggested.(schema.Object)
	for _, m := range rulings {
		suggested[m.Key] = m.Value
	}
	for i, item := range whole.Questions[q.Number-1].Items {
		if len(parts) < len(q.Items) && q.Items[len(parts)].Key == item.Key {
			parts = append(parts, Part{Number: i + 1, Key: item.Key, Label: ItemLabel(item), Item: item, Suggested: suggested[item.Key]})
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
	first.Recommended, first.Badge = true, "Suggested"
	return slices.Concat([]schema.Option{first}, options[:at], options[at+1:])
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
