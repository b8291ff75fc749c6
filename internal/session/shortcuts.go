package session

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/askform/askform/internal/digits"
	"github.com/askform/askform/schema"
)

// longestShortcut is the most digits that fit a keycap.
const longestShortcut = 3

// Shortcuts returns the number that picks each option of q, and then Other if q has
// it. One without a shortcut has "". byLabel says which of two ways they are numbered.
//
// Options go by their places, unless a label is a number that says otherwise:
// beside 2, 3 and 5, the key 3 must not pick 5. Then each goes by its label.
func Shortcuts(q *schema.Question) (keys []string, byLabel bool) {
	keys = make([]string, len(q.Options))
	if q.AllowOther {
		keys = append(keys, "")
	}
	times := map[string]int{}
	for i, o := range q.Options {
		number, whole := leadingNumber(o.Label)
		times[number]++
		if whole && len(number) <= longestShortcut {
			keys[i] = number
		}
		byLabel = byLabel || number != "" && keys[i] != strconv.Itoa(i+1)
	}
	for i, key := range keys {
		if !byLabel {
			keys[i] = strconv.Itoa(i + 1)
		} else if times[key] > 1 {
			keys[i] = ""
		}
	}
	return keys, byLabel
}

// leadingNumber returns the first digits of a label, if no letter comes before them.
// whole is false where they are only part of a number, as in -1, 2.5 or 5-10.
func leadingNumber(label string) (number string, whole bool) {
	isMark := func(r rune) bool { return strings.ContainsRune("-−–.,:/", r) }
	rest := strings.TrimLeftFunc(label, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	after := strings.TrimLeftFunc(rest, unicode.IsDigit)
	number = strings.Map(func(r rune) rune { return '0' + rune(digits.Value(r)) }, rest[:len(rest)-len(after)])

	before, _ := utf8.DecodeLastRuneInString(label[:len(label)-len(rest)])
	next, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(after, isMark))
	return number, !isMark(before) && !unicode.IsDigit(next)
}
