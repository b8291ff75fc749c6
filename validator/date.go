package validator

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

// The zone is left out on purpose: midnight elsewhere may be another day here.
var midnight = lazyPattern(`[t ]00:00(?::00(?:\.0+)?)?$`)

// spellDate reads a day as people write it. The year must have four digits.
// Text with no reading comes back as it is.
func spellDate(text string) (any, []fault) {
	const longest = 64
	if _, err := time.Parse(time.DateOnly, text); err == nil || len(text) > longest {
		return text, nil
	}
	bare := midnight().ReplaceAllString(strings.ToLower(asciiDigits(strings.TrimSpace(text))), "")
	parts := strings.FieldsFunc(bare, func(r rune) bool { return strings.ContainsRune(" ,./-", r) })
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "of" })
	weekday := ""
	if len(parts) == 4 && len(parts[0]) >= 3 {
		weekday, parts = parts[0], parts[1:]
	}
	if len(parts) != 3 {
		return text, nil
	}

	// Each order gives the places of year, month and day.
	var readings []string
	var wrongDay []fault
	for _, order := range [][3]int{{0, 1, 2}, {2, 1, 0}, {2, 0, 1}} {
		day, ok := readDay(parts[order[0]], parts[order[1]], parts[order[2]])
		switch iso := day.Format(time.DateOnly); {
		case !ok || slices.Contains(readings, iso):
		case strings.HasPrefix(strings.ToLower(day.Weekday().String()), weekday):
			readings = append(readings, iso)
		default:
			wrongDay = []fault{{code: CodeFormat, got: text, want: "date", rule: "does not fit: " + iso + " is a " + day.Weekday().String()}}
		}
	}
	switch len(readings) {
	case 0:
		return text, wrongDay
	case 1:
		return readings[0], nil
	}
	return text, []fault{{code: CodeAmbiguous, got: text, known: readings}}
}

func readDay(year, month, day string) (time.Time, bool) {
	for m := time.January; m <= time.December; m++ {
		if len(month) >= 3 && strings.HasPrefix(strings.ToLower(m.String()), month) {
			month = strconv.Itoa(int(m))
		}
	}
	for _, suffix := range []string{"st", "nd", "rd", "th"} {
		day = strings.TrimSuffix(day, suffix)
	}
	parsed, err := time.Parse("2006-1-2", fmt.Sprintf("%s-%s-%s", year, month, day))
	return parsed, err == nil
}
