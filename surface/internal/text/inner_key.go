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
	keyBreaks = ",;/|([，；、。（"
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

	start, end := -1, 0       // of the latest word, unless it is the first
	apart, aside := false, -1 // aside is where the inside of an open bracket begins
	for at, char := range text {
		isSeparator := strings.ContainsRune(separators, char)
		if start >= 0 && end > start && (isSeparator || strings.ContainsRune(listMarks, char)) {
			key, after := strings.Trim(text[start:end], "*`"), text[at+utf8.RuneLen(char):]
			next, _ := utf8.DecodeRuneInString(strings.TrimLeft(after, " \t"))
			joined := after != "" && after[0] != ' ' && after[0] != '\t'
			switch {
			case next == utf8.RuneError, strings.ContainsRune(",;.)", next):
			case char == ')' && aside >= 0 && aside != start: // (room 2)
			case strings.ContainsRune("-–—", char) && (joined && end == at || unicode.IsDigit(next)): // 2-way, 2 - 3
			case strings.ContainsRune(":.．、", char) && joined && unicode.IsDigit(next) && (!tight || char != ownMark): // 2:30, 2.5
			case r.isOpenKey(l, key, isSeparator, named):
				return true
			}
		}
		switch {
		case unicode.IsSpace(char):
			apart = true
		case strings.ContainsRune(keyBreaks, char) && (char != '/' || apart):
			apart, start = true, -1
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

// isOpenKey reports whether a word within l could be the key of an answer that no line gives.
func (r *reader) isOpenKey(l line, key string, beforeSeparator bool, named map[slot]bool) bool {
	if len(key) > longestPlace {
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
	return t.q.Shape != schema.ShapeNone && (beforeSeparator || t.q.Number >= l.q.Number || slices.Contains(r.asked, t.q))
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
