package content

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Exact is for code, where every character counts. It spells out, as ‹U+202E›, each one
// that would show as nothing or as a plain space, or reorder its neighbours. Tabs stay.
func Exact(text string) string {
	return spellOut(text, func(r rune) bool {
		return r != '\t' && (!unicode.IsPrint(r) || r == '\u2800' || r == utf8.RuneError ||
			unicode.In(r, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector))
	})
}

// Legible is for prose, which needs joiners, marks and other spaces. It spells out only
// what could reorder a sentence, or carry one that nobody sees.
func Legible(text string) string {
	return spellOut(text, func(r rune) bool {
		return unicode.IsControl(r) && r != '\t' && r != '\n' ||
			'\u2028' <= r && r <= '\u202e' || '\u2066' <= r && r <= '\u2069' || '\U000e0000' <= r && r <= '\U000e007f'
	})
}

func spellOut(text string, unseen func(rune) bool) string {
	spelt := func(r rune) bool { return (r < ' ' || r > '~') && unseen(r) }
	if !strings.ContainsFunc(text, spelt) {
		return text
	}
	var out strings.Builder
	names := map[rune]string{} // Formatting each one anew would be most of the cost.
	for _, r := range text {
		if !spelt(r) {
			out.WriteRune(r)
			continue
		}
		name, known := names[r]
		if !known {
			name = fmt.Sprintf("‹U+%04X›", r)
			names[r] = name
		}
		out.WriteString(name)
	}
	return out.String()
}

// Reorders knows the blocks that Unicode keeps for right-to-left scripts, with their digits and marks.
// In code, each run of them is drawn apart from its neighbours.
func Reorders(r rune) bool {
	return 0x590 <= r && r <= 0x8ff || 0xfb1d <= r && r <= 0xfdff || 0xfe70 <= r && r <= 0xfeff ||
		0x10800 <= r && r <= 0x10fff || 0x1e800 <= r && r <= 0x1efff
}
