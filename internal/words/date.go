package words

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/language"
)

// DateOrder is which of the day and the month a language's writers put first, before a year.
type DateOrder int

// The orders. web/src/form/rules/date.ts knows them by number.
const (
	// EitherFirst is for writers who differ, or who begin with the year.
	EitherFirst DateOrder = iota
	DayFirst
	MonthFirst
)

const (
	dayFirstLanguages = "ar be bg bn ca cs cy da de el es et fi fr ga gl he hi hr id is it mk ms nb nl nn no " +
		"pl pt ro ru sk sl sq sr th tr uk ur vi"
	dayFirstEnglishCountries = "AU GB IE IN NZ SG"
	// Where much is written month first, no language is safe from it.
	monthFirstCountries = "CA PA PH PR US"
	// The years of a Buddhist, Persian, Hijri, Hebrew, Bengali, Japanese or Minguo calendar are in daily use there.
	otherCalendarCountries = "AF BD ID IL IR JP KH LA LK MM MY PK SA TH TW"
)

func isAmong(list, code string) bool {
	return slices.Contains(strings.Fields(list), code)
}

func dateOrderOf(tag language.Tag) DateOrder {
	base, _, country := tag.Raw()
	english := base.String() == "en"
	switch {
	case english && country.String() == "US":
		return MonthFirst
	case english && isAmong(dayFirstEnglishCountries, country.String()):
		return DayFirst
	case isAmong(dayFirstLanguages, base.String()) && !isAmong(monthFirstCountries, country.String()):
		return DayFirst
	}
	return EitherFirst
}

func hasOtherCalendar(tag language.Tag) bool {
	base, _ := tag.Base()
	script, _ := tag.Script()
	country, _ := tag.Region()
	homeland, _ := language.Make(base.String()).Region()
	calendar := tag.TypeForKey("ca")
	return isAmong(otherCalendarCountries, country.String()) || isAmong(otherCalendarCountries, homeland.String()) ||
		isAmong("Arab Aran Hebr", script.String()) || calendar != "" && !isAmong("gregory iso8601", calendar)
}

// Date writes a day with its month's name, so that typed back it has the one reading.
func (l *Language) Date(day time.Time) string {
	month := strconv.Itoa(int(day.Month()))
	if l.Spellings("reply.date.units") == nil { // A language with units has numbers for its months.
		month = l.Written("reply.date.months")[day.Month()-1][0]
	}
	return l.Say("date.words", "day", strconv.Itoa(day.Day()), "month", month, "year", strconv.Itoa(day.Year()))
}

// FullDate is [Language.Date] with the day of the week.
func (l *Language) FullDate(day time.Time) string {
	weekday := l.Written("reply.date.weekdays")[day.Weekday()][0]
	return l.Say("date.with_weekday", "weekday", weekday, "date", l.Date(day))
}

// Day is [Language.Date] for a real day in ISO form. It gives "" for "".
func (l *Language) Day(iso string) string {
	day, err := time.Parse(time.DateOnly, iso)
	if err != nil {
		return iso
	}
	return l.Date(day)
}
