package text

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/askform/askform/schema"
)

const (
	runsTogether = "seems to answer another question too: give each its own line, or put this answer between ``` marks"

	// Any key may come before a separator, and a number before a list's mark too.
	separators = ":=："
	listMarks  = closers + "]、-–—"
	// keyBreaks come before a key in the middle of a line, as spaces do.
	keyBreaks = ",;|([，；、。（"
)

// slot is a question, or one part of it.
type slot struct {
	q    *schema.Question
	part string
}

// holdsAnother catches "1. Ana 2. yes" however its keys are punctuated, which a text would
// take whole. named has what other lines answer, whose numbers are only numbers here.
func (r *reader) holdsAnother(l line, named map[slot]bool) bool {
	if _, fenced := unfence(l.value); fenced || r.lone != nil && r.complete && l.part == "" {
		return false
	}
	first, _, _ := strings.Cut(l.value, "\n")
	return (r.hasInnerKey(l, first, named) || r.hasInnerWording(l, first, named)) &&
		(len(l.q.Options) == 0 || !r.chooser(l.q).isList(first))
}

func (r *reader) hasInnerKey(l line, text string, named map[slot]bool) bool {
	// After "1:Ana", "2:30" is no longer sure to be a time.
	_, style, _ := strings.Cut(l.text, l.key)
	ownMark, size := utf8.DecodeRuneInString(style)
	tight := !strings.HasPrefix(style[size:], " ")

	start, end := 0, 0 // of the latest word
	apart := false
	aside := -1 // where the inside of an open bracket begins
	for at, char := range text {
		isSeparator := strings.ContainsRune(separators, char)
		if end > start && (isSeparator || strings.ContainsRune(listMarks, char)) {
			after := strings.TrimPrefix(text[at+utf8.RuneLen(char):], ")")
			next, _ := utf8.DecodeRuneInString(strings.TrimLeft(after, " \t"))
			joined := after != "" && after[0] != ' ' && after[0] != '\t'
			word := strings.Trim(text[max(start, end-longestPlace):end], "*`")
			continuesNumber := joined && unicode.IsDigit(next)
			switch {
			case next == utf8.RuneError, strings.ContainsRune(",;.)", next):
			case aside >= 0 && aside != start && strings.HasPrefix(strings.TrimPrefix(text[at:], "."), ")"): // (room 2)
			case strings.ContainsRune("-–—", char) && (joined && end == at || unicode.IsDigit(next)): // 2-way, 2 - 3
			case strings.ContainsRune(":.．、", char) && continuesNumber && (!tight || char != ownMark): // 2:30, 2.5
			case start > 0 && r.isOpenKey(l, word, isSeparator, named), r.isOpenKey(l, gluedNumber(word, joined), false, named):
				return true
			}
		}
		switch {
		case unicode.IsSpace(char):
			apart = true
		case strings.ContainsRune(keyBreaks, char):
			apart, start = true, end
		case apart:
			apart, start = false, at
			fallthrough
		default:
			end = at + utf8.RuneLen(char)
		}
		switch char {
		case '(':
			aside = at + 1
		case ')':
			aside = -1
		}
	}
	return false
}

// gluedNumber returns the number that ends a word, where it may be a key although no space
// comes before it: in a script that has none, or as in "walk.2. Quarry". joined is true if
// none follows its mark either, as in a path.
func gluedNumber(word string, joined bool) string {
	before := strings.TrimRightFunc(word, unicode.IsDigit)
	last, size := utf8.DecodeLastRuneInString(before)
	earlier, _ := utf8.DecodeLastRuneInString(before[:len(before)-size])
	isUnspaced := unicode.In(last, unicode.Han, unicode.Hiragana, unicode.Katakana)
	if isUnspaced || strings.ContainsRune("./", last) && !joined && !unicode.IsDigit(earlier) {
		return word[len(before):]
	}
	return ""
}

// isOpenKey reports whether a word within l could be the key of an answer that no line gives.
func (r *reader) isOpenKey(l line, key string, beforeSeparator bool, named map[slot]bool) bool {
	if key == "" {
		return false
	}
	if number, _, _ := strings.Cut(key, "."); !beforeSeparator && place(number, len(r.keys.questions)) < 0 {
		return false
	}
	t, _ := r.find(key, "")
	if t.q == nil || named[slot{t.q, t.part}] {
		return t.rivals != nil
	}
	// A list's numbers are not taken for those of earlier questions that were not shown.
	return t.q.TakesAnswer() && (beforeSeparator || t.q.Number >= l.q.Number || slices.Contains(r.asked, t.q))
}

// hasInnerWording is for a line that is keyed by its question's wording, as its others then are.
func (r *reader) hasInnerWording(l line, text string, named map[slot]bool) bool {
	if !strings.Contains(l.key, " ") {
		return false
	}
	text = strings.ToLower(text)
	return slices.ContainsFunc(r.asked, func(q *schema.Question) bool {
		return !named[slot{q, ""}] && strings.Contains(text, strings.ToLower(q.Text)+":")
	})
}
