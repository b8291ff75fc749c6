// Package dates reads a day as people write it. web/src/form/rules/date.ts does the same
// from a [Vocabulary], and a property test holds the two together.
package dates

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/askform/askform/internal/digits"
	"github.com/askform/askform/internal/words"
)

// Reading is what a text comes to. At most one field is set, and none if the text is no date.
type Reading struct {
	// Days has each day that it can mean.
	Days []time.Time
	// Misnamed has the day that it would mean, but for the weekday that is written with it.
	Misnamed []time.Time
	// OtherCalendar is for a year that its writer is unlikely to mean as a Gregorian one.
	OtherCalendar bool
}

// IsNone reports whether the text is no date at all.
func (r Reading) IsNone() bool {
	return r.Days == nil && r.Misnamed == nil && !r.OtherCalendar
}

// Read goes by a language's habits, and knows its words and the English ones.
func Read(lang *words.Language, text string) Reading {
	return reader{lang, ownVocabulary(lang)}.read(text)
}

// ReadAny is [Read], and failing that knows the words of every language.
func ReadAny(lang *words.Language, text string) Reading {
	if reading := Read(lang, text); !reading.IsNone() {
		return reading
	}
	return reader{lang, wholeVocabulary()}.read(text)
}

// InWords writes out the day that a text means, with its weekday. It is "" unless there is just one.
func InWords(lang *words.Language, text string) string {
	if days := Read(lang, text).Days; len(days) == 1 {
		return lang.FullDate(days[0])
	}
	return ""
}

type reader struct {
	lang *words.Language
	Vocabulary
}

func (r reader) read(typed string) Reading {
	const longest = 96
	if len(typed) > longest*utf8.UTFMax || utf8.RuneCountInString(typed) > longest {
		return Reading{}
	}
	if r.isOfOtherCalendar(typed) {
		return Reading{OtherCalendar: true}
	}
	parts, weekdays := r.split(fold(typed))
	if len(parts) != 3 {
		return Reading{}
	}
	days := r.daysOf(parts)
	fitting := slices.DeleteFunc(slices.Clone(days), func(day time.Time) bool {
		return weekdays != nil && !slices.Contains(weekdays, int(day.Weekday()))
	})
	if len(fitting) == 0 {
		return Reading{Misnamed: days}
	}
	return Reading{Days: fitting}
}

// otherCalendarDigits are the Arabic, Persian and Thai ones, which tell of their writer in any form.
var otherCalendarDigits = &unicode.RangeTable{R16: []unicode.Range16{
	{Lo: '٠', Hi: '٩', Stride: 1}, {Lo: '۰', Hi: '۹', Stride: 1}, {Lo: '๐', Hi: '๙', Stride: 1},
}}

// isoForm is Gregorian whoever writes it, and so is the way to give any year.
var isoForm = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\d{4}-\d\d-\d\d$`) })

// isOfOtherCalendar goes by the year alone, since another calendar's months have other names and lengths.
func (r reader) isOfOtherCalendar(typed string) bool {
	const earliest, latest = 1600, 2399 // After any Hijri year in use, and before any Buddhist one.
	isTelling := func(digit rune) bool { return unicode.Is(otherCalendarDigits, digit) }
	if !r.lang.OtherCalendar && !strings.ContainsFunc(typed, isTelling) {
		return false
	}
	if isoForm().MatchString(strings.TrimSpace(typed)) {
		return false
	}
	numbers := strings.FieldsFunc(fold(typed), func(r rune) bool { return r < '0' || r > '9' })
	return slices.ContainsFunc(numbers, func(number string) bool {
		year, _ := strconv.Atoi(number)
		return (len(number) == 3 || len(number) == 4) && (year < earliest || year > latest)
	})
}

// split gives what should be a date's three parts, and the weekdays that a word beside them may name.
func (r reader) split(text string) (parts []string, weekdays []int) {
	parts = strings.FieldsFunc(r.withoutUnits(text), func(r rune) bool { return strings.ContainsRune(" ,./-()", r) })
	parts = slices.DeleteFunc(parts, func(part string) bool { return slices.Contains(r.Fillers, part) })
	for i := 1; i < len(parts); i++ { // A month may have two words.
		if both := parts[i-1] + " " + parts[i]; named(r.Months, both) != nil {
			parts = slices.Replace(parts, i-1, i+1, both)
		}
	}
	if len(parts) == 4 {
		for _, at := range []int{0, 3} {
			weekdays = named(r.Weekdays, parts[at])
			if weekdays != nil {
				return slices.Delete(parts, at, at+1), weekdays
			}
		}
	}
	return parts, nil
}

// withoutUnits makes "2027 5 14 (金)" of "2027年5月14日(金)". Any other text stays as it is.
func (r reader) withoutUnits(text string) string {
	var numbers []string
	rest := text
	for _, spellings := range r.Units {
		after := strings.TrimLeft(rest, "0123456789 ")
		at := slices.IndexFunc(spellings, func(unit string) bool { return strings.HasPrefix(after, unit) })
		if at < 0 {
			return text
		}
		numbers = append(numbers, strings.TrimSpace(rest[:len(rest)-len(after)]))
		rest = after[len(spellings[at]):]
	}
	if len(numbers[0]) != 4 || !digits.Only(strings.Join(numbers, "")) || slices.Contains(numbers, "") {
		return text
	}
	return strings.Join(append(numbers, rest), " ")
}

// daysOf lets the language choose only where day and month could change places.
func (r reader) daysOf(parts []string) []time.Time {
	dayFirst, monthFirst := r.days(parts[2], parts[1], parts[0]), r.days(parts[2], parts[0], parts[1])
	switch {
	case dayFirst != nil && r.lang.DateOrder == words.DayFirst:
		return dayFirst
	case monthFirst != nil && r.lang.DateOrder == words.MonthFirst:
		return monthFirst
	}
	yearFirst := r.days(parts[0], parts[1], parts[2])
	return slices.CompactFunc(slices.Concat(yearFirst, dayFirst, monthFirst), time.Time.Equal)
}

// days has more than one where a word begins the names of several months.
func (r reader) days(year, month, day string) (days []time.Time) {
	if year < "1" || !digits.Only(year) { // Nobody who types 0027 means it.
		return nil
	}
	for _, ending := range r.Endings {
		if number, found := strings.CutSuffix(day, ending); found && digits.Only(number) {
			day = number
		}
	}
	months := []string{month}
	for _, at := range named(r.Months, month) {
		months = append(months, strconv.Itoa(at+1))
	}
	for _, month := range months {
		if date, err := time.Parse("2006-1-2", year+"-"+month+"-"+day); err == nil {
			days = append(days, date)
		}
	}
	return days
}

// named returns the places in a series of the things that a word names, or begins with three letters of.
func named(series [][]string, word string) (places []int) {
	for i, spellings := range series {
		if slices.ContainsFunc(spellings, func(name string) bool {
			return name == word || utf8.RuneCountInString(word) >= 3 && strings.HasPrefix(name, word)
		}) {
			places = append(places, i)
		}
	}
	return places
}
