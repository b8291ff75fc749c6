// Package digits reads the decimal digits of every script.
package digits

import "unicode"

// Value returns 0 to 9 for a digit, and -1 for any other character. Unicode puts
// each script's ten in a row, and some rows next to each other.
func Value(r rune) int {
	before := 0
	for unicode.IsDigit(r - rune(before)) {
		before++
	}
	return (before - 1) % 10
}
