package validator

import (
	"time"

	"github.com/askform/askform/internal/dates"
	"github.com/askform/askform/internal/words"
)

// spellDate reads a day as people write it. Text with no reading comes back as it is.
func spellDate(lang *words.Language, text string) (any, []fault) {
	if _, err := time.Parse(time.DateOnly, text); err == nil {
		return text, nil
	}
	switch reading := dates.ReadAny(lang, text); {
	case len(reading.Days) == 1:
		return reading.Days[0].Format(time.DateOnly), nil
	case len(reading.Days) > 1:
		first, second := reading.Days[0], reading.Days[1]
		return text, []fault{{
			code: CodeAmbiguous, got: text, known: []string{first.Format(time.DateOnly), second.Format(time.DateOnly)},
			hint: lang.Say("hint.date.ambiguous", "first", lang.Date(first), "second", lang.Date(second)),
		}}
	case reading.Misnamed != nil:
		day := reading.Misnamed[0]
		return text, []fault{{
			code: CodeFormat, got: text, want: "date",
			rule: "does not fit: " + day.Format(time.DateOnly) + " is a " + day.Weekday().String(),
			hint: lang.Say("hint.date.weekday", "first", lang.FullDate(day)),
		}}
	case reading.OtherCalendar:
		return text, []fault{{
			code: CodeFormat, got: text, want: "date",
			rule: "seems to have the year of another calendar: ask for the Gregorian one, and do not convert it",
			hint: lang.Say("hint.date.calendar"),
		}}
	}
	return text, nil
}
