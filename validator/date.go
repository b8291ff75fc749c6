package validator

import (
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/askform/askform/internal/words"
)

// The zone is left out on purpose: midnight elsewhere may be another day here.
var midnight = lazyPattern(`[t ]00:00(?::00(?:\.0+)?)?$`)

// spellDate reads a day as people write it, in the form's language or in English, and
// failing that in any other. The year must have four digits. Text with no reading comes
// back as it is.
func spellDate(lang *words.Language, text string) (any, []fault) {
	const longest = 96
	if _, err := time.Parse(time.DateOnly, text); err == nil || len(text) > longest {
		return text, nil
	}
	d := days{text: midnight().ReplaceAllString(words.Fold(asciiDigits(text)), "")}
	if d.readIn(lang, words.English); d.fitting == nil {
		d.readIn(words.Shipped()...)
	}
	switch {
	case len(d.fitting) == 1:
		return d.fitting[0], nil
	case len(d.fitting) > 1:
		return text, []fault{{code: CodeAmbiguous, got: text, known: d.fitting}}
	case !d.misnamed.IsZero():
		return text, []fault{{code: CodeFormat, got: text, want: "date", rule: "does not fit: " + d.misnamed.Format(time.DateOnly) + " is a " + d.misnamed.Weekday().String()}}
	}
	return text, nil
}

// days gathers the readings of one text.
type days struct {
	text     string
	fitting  []string
	misnamed time.Time // a reading whose weekday is not the one written
}

func (d *days) readIn(languages ...*words.Language) {
	for _, lang := range languages {
		parts, weekday, yearFirst := dateParts(lang, d.text)
		// Each order gives the places of year, month and day.
		for i, order := range [][3]int{{0, 1, 2}, {2, 1, 0}, {2, 0, 1}} {
			if len(parts) == 3 && (i == 0 || !yearFirst) {
				d.add(lang, parts[order[0]], parts[order[1]], parts[order[2]], weekday)
			}
		}
	}
}

func (d *days) add(lang *words.Language, year, month, day, weekday string) {
	for _, ending := range lang.Spellings("reply.date.ending") {
		day = strings.TrimSuffix(day, ending)
	}
	months := []string{month}
	for _, at := range named(lang.Series("reply.date.months"), month) {
		months = append(months, strconv.Itoa(at+1))
	}
	for _, month := range months {
		date, err := time.Parse("2006-1-2", year+"-"+month+"-"+day)
		switch iso := date.Format(time.DateOnly); {
		case err != nil || slices.Contains(d.fitting, iso):
		case weekday == "" || slices.Contains(named(lang.Series("reply.date.weekdays"), weekday), int(date.Weekday())):
			d.fitting = append(d.fitting, iso)
		default:
			d.misnamed = date
		}
	}
}

// dateParts splits a date into what should be three parts, and any weekday. yearFirst is
// true where units have named them.
func dateParts(lang *words.Language, text string) (parts []string, weekday string, yearFirst bool) {
	if parts, weekday = cutUnits(lang.Series("reply.date.units"), text); parts != nil {
		return parts, weekday, true
	}
	parts = strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" ,./-،", r) })
	parts = slices.DeleteFunc(parts, func(part string) bool { return slices.Contains(lang.Spellings("reply.date.filler"), part) })
	for i := 1; i < len(parts); i++ { // A month may have two words.
		if both := parts[i-1] + " " + parts[i]; named(lang.Series("reply.date.months"), both) != nil {
			parts = slices.Replace(parts, i-1, i+1, both)
		}
	}
	if len(parts) == 4 && (len(parts[0]) >= 3 || named(lang.Series("reply.date.weekdays"), parts[0]) != nil) {
		return parts[1:], parts[0], false
	}
	return parts, "", false
}

// cutUnits reads "2027年5月14日(金)". parts is nil unless each unit is there, in its turn.
func cutUnits(units [][]string, text string) (parts []string, weekday string) {
	for _, spellings := range units {
		rest := strings.TrimLeft(text, "0123456789 ")
		at := slices.IndexFunc(spellings, func(unit string) bool { return strings.HasPrefix(rest, unit) })
		if at < 0 {
			return nil, ""
		}
		parts, text = append(parts, strings.TrimSpace(text[:len(text)-len(rest)])), rest[len(spellings[at]):]
	}
	return parts, strings.Trim(text, " ,.()")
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
