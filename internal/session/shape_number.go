package session

import (
	"encoding/json"
	"strings"

	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeNumber] = shape{
		start: func(q *schema.Question) Entry {
			number, _ := q.Default.(json.Number)
			if q.Integer { // As text, 5.000 would have two readings.
				return Entry{Text: strings.TrimSuffix(string(number), ".000")}
			}
			return Entry{Text: string(number)}
		},
		answer: func(_ *schema.Question, entry Entry) any { return entry.Text },
		hints:  firstHint,
		rules:  numberRules,
	}
}

// numberRules has the bounds as text, since a script's numbers would round them.
func numberRules(q *schema.Question) schema.Object {
	rules := requiring(q, words.Say("hint.number"))
	noNumber := words.Say("hint.number")
	if q.Integer {
		noNumber = words.Say("hint.whole")
		rules.Set("whole", noNumber)
	}
	rules.Set("unread", []any{
		noNumber,
		words.Say("hint.ambiguous", "readings", words.Either([]string{"{first}", "{second}"})),
		words.Say("hint.too_large"),
	})
	switch low := string(q.Minimum); {
	case q.MinimumExcluded:
		rules.Set("above", []any{low, words.Say("hint.above", "low", low)})
	case low != "":
		rules.Set("least", []any{low, words.Say("hint.minimum", "low", low)})
	}
	switch high := string(q.Maximum); {
	case q.MaximumExcluded:
		rules.Set("below", []any{high, words.Say("hint.below", "high", high)})
	case high != "":
		rules.Set("most", []any{high, words.Say("hint.maximum", "high", high)})
	}
	return rules
}
