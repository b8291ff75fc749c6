package session

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/askform/askform/internal/measure"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeNumber] = shape{
		start: func(q *schema.Question) Entry {
			number, _ := q.Default.(json.Number)
			if q.Integer { // As text, 5.000 would have two readings.
				return Entry{Text: words.In(q.Lang).Number(strings.TrimSuffix(string(number), ".000"))}
			}
			return Entry{Text: words.In(q.Lang).Number(string(number))}
		},
		answer: func(_ *schema.Question, entry Entry) any { return entry.Text },
		hints:  firstHint,
		rules:  numberRules,
	}
}

// numberRules has the bounds as text, since a script's numbers would round them.
func numberRules(q *schema.Question) schema.Object {
	lang := words.In(q.Lang)
	rules := requiring(q, lang.Say("hint.number"))
	noNumber := lang.Say("hint.number")
	if q.Integer {
		noNumber = lang.Say("hint.whole")
		rules.Set("whole", noNumber)
	}
	if q.Unit != "" {
		before, after := measure.Affixes(q.Unit)
		noNumber = lang.Say("hint.unit", "unit", q.Unit)
		rules.Set("unit", []any{before, after})
	}
	if q.Step != "" {
		rules.Set("step", []any{string(cmp.Or(q.StepFrom, "0")), string(q.Step), measure.StepHint(q)})
	}
	rules.Set("unread", []any{
		noNumber,
		lang.Say("hint.ambiguous", "readings", lang.Either([]string{"{first}", "{second}"})),
		lang.Say("hint.too_large"),
	})
	switch low := string(q.Minimum); {
	case q.MinimumExcluded:
		rules.Set("above", []any{low, lang.Say("hint.above", "low", lang.Number(low))})
	case low != "":
		rules.Set("least", []any{low, lang.Say("hint.minimum", "low", lang.Number(low))})
	}
	switch high := string(q.Maximum); {
	case q.MaximumExcluded:
		rules.Set("below", []any{high, lang.Say("hint.below", "high", lang.Number(high))})
	case high != "":
		rules.Set("most", []any{high, lang.Say("hint.maximum", "high", lang.Number(high))})
	}
	return rules
}
