package validator

import (
	"strings"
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

// asDay gives "" for what is no real day in ISO form. Such days sort as text does.
func asDay(value any) string {
	text, _ := value.(string)
	if _, err := time.Parse(time.DateOnly, text); err != nil || strings.HasPrefix(text, "0000") {
		return ""
	}
	return text
}

// checkDay holds a day to q's own bounds.
func (q *question) checkDay(value any) []fault {
	if q.Earliest == "" && q.Latest == "" {
		return nil
	}
	switch day := asDay(value); {
	case day == "":
	case day < q.Earliest:
		return q.tooEarly(day, q.Earliest, "the minimum")
	case q.Latest != "" && day > q.Latest:
		return []fault{{
			code: CodeAboveMaximum, got: day, rule: "is after " + q.Latest + ", the maximum",
			hint: q.words().Say("hint.date.most", "high", q.words().Day(q.Latest)),
		}}
	}
	return nil
}

func (q *question) tooEarly(day, earliest, whose string) []fault {
	return []fault{{
		code: CodeBelowMinimum, got: day, rule: "is before " + earliest + ", " + whose,
		hint: q.words().Say("hint.date.least", "low", q.words().Day(earliest)),
	}}
}

func dateBound(q *question, value any) (any, []fault) {
	if q.Format != "date" {
		return nil, nil
	}
	var faults []fault
	if text, ok := value.(string); ok {
		value, faults = spellDate(q.words(), text)
	}
	if asDay(value) == "" && faults == nil {
		faults = []fault{{code: CodeFormat, got: value, want: "date"}}
	}
	return value, faults
}
