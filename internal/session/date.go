package session

import (
	"strings"

	"github.com/askform/askform/internal/dates"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

// dateAnswer lets on only what the form's language reads. The validator would go on to try
// every other language, but a date box shows its day back, and a page has only the form's words.
func dateAnswer(q *schema.Question, entry Entry) any {
	if strings.TrimSpace(entry.Text) != "" && dates.Read(words.In(q.Lang), entry.Text).IsNone() {
		return schema.Unread{Text: entry.Text}
	}
	return entry.Text
}

// dateRules has q's bounds. How a day is read is in the form's [Calendar].
func dateRules(q *schema.Question) schema.Object {
	lang := words.In(q.Lang)
	rules := requiring(q, lang.Say("hint.date"))
	if q.Earliest != "" {
		rules.Set("least", []any{q.Earliest, lang.Say("hint.date.least", "low", lang.Day(q.Earliest))})
	}
	if q.Latest != "" {
		rules.Set("most", []any{q.Latest, lang.Say("hint.date.most", "high", lang.Day(q.Latest))})
	}
	if q.NotBefore != nil {
		rules.Set("not_before", []any{q.NotBefore.ID, lang.Say("hint.date.least")})
	}
	return rules
}

// Calendar is the rules that all of a form's dates share. See web/src/form/rules/date.ts.
func Calendar(lang *words.Language) schema.Object {
	known := dates.VocabularyOf(lang)
	calendar := schema.Object{
		{Key: "months", Value: joined(known.Months)},
		{Key: "weekdays", Value: joined(known.Weekdays)},
		{Key: "endings", Value: strings.Join(known.Endings, "|")},
		{Key: "fillers", Value: strings.Join(known.Fillers, "|")},
		{Key: "order", Value: int(lang.DateOrder)},
		{Key: "words", Value: []any{lang.Say("date.words"), lang.Say("date.with_weekday")}},
		{Key: "unread", Value: []any{
			lang.Misformatted("date"), lang.Say("hint.date.ambiguous"),
			lang.Say("hint.date.weekday"), lang.Say("hint.date.calendar"),
		}},
	}
	if known.Units[0] != nil {
		calendar.Set("units", joined(known.Units))
	}
	if lang.OtherCalendar {
		calendar.Set("other", true)
	}
	return calendar
}

// joined writes a series as a catalogue does, which takes fewer bytes than JSON.
func joined(series [][]string) string {
	things := make([]string, len(series))
	for i, spellings := range series {
		things[i] = strings.Join(spellings, "|")
	}
	return strings.Join(things, ",")
}
