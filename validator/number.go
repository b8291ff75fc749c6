package validator

import (
	"encoding/json"
	"regexp"
	"strings"
	"sync"

	"github.com/askform/askform/internal/digits"
)

// The expressions compile on first use, to keep start-up short.
var (
	// A sign, digits with any separators, and an exponent.
	numberParts = lazyPattern(`^([+-]?)([0-9.,' ]*[0-9][0-9.,' ]*)([eE][+-]?[0-9]+)?$`)
	// Digits in groups of three, with one kind of separator, or in India's lakhs and crores.
	groupedDigits = lazyPattern(`^[1-9](?:` +
		`[0-9]{0,2}(?:(?:,[0-9]{3})+|(?:\.[0-9]{3})+|(?:'[0-9]{3})+|(?: [0-9]{3})+)` + // by thousands
		`|[0-9]?(?:,[0-9]{2})+,[0-9]{3})$`) // by lakhs
)

func lazyPattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// spellNumber reads a number as people write it, keeping its digits. Text with
// no reading comes back as it is. Where a whole number is due, nobody
// writes three decimals, so the dot of 10.000 is as doubtful as a comma.
func spellNumber(text string, whole bool) (any, []fault) {
	plain := text
	if len(text) <= 8*maxNumberLength { // A longer one is no number in any digits.
		plain = digits.ASCII(text)
	}
	parts := numberParts().FindStringSubmatch(strings.TrimSpace(plain))
	if parts == nil {
		return text, nil
	}
	sign, body, exponent := strings.TrimPrefix(parts[1], "+"), strings.TrimSpace(parts[2]), parts[3]
	readings := numberReadings(body, !whole || exponent != "")
	for i := range readings {
		readings[i] = sign + readings[i] + exponent
	}
	switch {
	case len(readings) == 0:
		return text, nil
	case len(readings) > 1:
		return text, []fault{{code: CodeAmbiguous, got: text, known: readings}}
	case numberTooLarge(readings[0]):
		return text, []fault{numberLimit}
	}
	return json.Number(readings[0]), nil
}

// numberReadings returns each JSON number that digits and separators can mean.
// Bounds never choose between two: a person who means 1250 where the maximum is
// 100 must be told so, not recorded as saying 1.25.
func numberReadings(body string, dotIsPoint bool) []string {
	asDecimal, isDecimal := "", false
	if at := strings.LastIndexAny(body, ".,"); at >= 0 && !strings.Contains(body[:at], body[at:at+1]) {
		whole, ok := wholeNumber(body[:at])
		fraction := body[at+1:]
		asDecimal, isDecimal = strings.TrimSuffix(whole+"."+fraction, "."), ok && digits.Only(fraction)
		if isDecimal && body[at] == '.' && dotIsPoint {
			return []string{asDecimal} // JSON's own spelling beats a forgiven one.
		}
	}
	var readings []string
	if whole, ok := wholeNumber(body); ok {
		readings = append(readings, whole)
	}
	if isDecimal && readings != nil { // Offered as 10.000, it would be no clearer than before.
		asDecimal = strings.TrimSuffix(strings.TrimRight(asDecimal, "0"), ".")
	}
	if isDecimal {
		readings = append(readings, asDecimal)
	}
	return readings
}

func wholeNumber(text string) (whole string, ok bool) {
	if groupedDigits().MatchString(text) {
		return strings.NewReplacer(",", "", ".", "", "'", "", " ", "").Replace(text), true
	}
	whole = strings.TrimLeft(text, "0")
	if whole == "" {
		whole = "0"
	}
	return whole, digits.Only(text)
}
