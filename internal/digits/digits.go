// Package digits reads the decimal digits of every script.
package digits

import (
	"strings"
	"unicode"
)

// Value returns 0 to 9 for a digit, and -1 for any other character. Unicode puts
// each script's ten in a row, and some rows next to each other.
func Value(r rune) int {
	before := 0
	for unicode.IsDigit(r - rune(before)) {
		before++
	}
	return (before - 1) % 10
}

// Only reports whether text has nothing but ASCII digits.
func Only(text string) bool {
	return strings.Trim(text, "0123456789") == ""
}

// IsDirectionMark reports whether r is one of the unseen marks with which a formatter keeps a
// number or a date in order. U+202E is not among them: it shows 12 as 21.
func IsDirectionMark(r rune) bool {
	return unicode.Is(unicode.Bidi_Control, r) && r != '\u202e'
}

// ASCII rewrites the digits and signs that other keyboards type, and leaves out direction marks.
func ASCII(text string) string {
	return strings.Map(func(r rune) rune {
		if value := Value(r); value >= 0 {
			return '0' + rune(value)
		}
		if IsDirectionMark(r) {
			return -1
		}
		switch r {
		case '−', '－':
			return '-'
		case '．', '。', '٫':
			return '.'
		case '，', '،':
			return ','
		case '’':
			return '\''
		case '\u00a0', '\u2009', '\u202f', '٬':
			return ' '
		}
		return r
	}, text)
}
