// Package ascii spells code so that it reads the same in any charset.
package ascii

import (
	"fmt"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// Script writes each character beyond ASCII as an escape, such as \u00fc. JSON keeps its
// meaning through that, and so do the strings and the patterns of JavaScript.
func Script(code string) string {
	var out strings.Builder
	for _, r := range code {
		if r < utf8.RuneSelf {
			out.WriteRune(r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&out, `\u%04x`, unit)
		}
	}
	return out.String()
}
