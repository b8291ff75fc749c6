// Package printable keeps the characters that a terminal obeys out of what is printed.
package printable

import (
	"fmt"
	"io"
	"strings"
	"unicode"
)

// Is reports whether a terminal may act on r, or reorder text for it. Line feeds
// and tabs are layout, and do not count.
func Is(r rune) bool {
	movesText := '\u2028' <= r && r <= '\u202e' || '\u2066' <= r && r <= '\u2069'
	return movesText || unicode.IsControl(r) && r != '\n' && r != '\t'
}

// Escape writes each control as JSON would, such as \u001b. JSON keeps its meaning
// through it, and needs it: encoding/json leaves DEL and the C1 controls raw.
func Escape(text string) string {
	return Replace(text, func(r rune) string { return fmt.Sprintf(`\u%04x`, r) })
}

// Replace writes each control as spell gives it.
func Replace(text string, spell func(rune) string) string {
	if !strings.ContainsFunc(text, Is) {
		return text
	}
	var out strings.Builder
	for _, r := range text {
		if Is(r) {
			out.WriteString(spell(r))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// Writer passes each write through [Escape]. A write must hold whole characters.
type Writer struct{ To io.Writer }

func (w Writer) Write(p []byte) (int, error) {
	if _, err := io.WriteString(w.To, Escape(string(p))); err != nil {
		return 0, err
	}
	return len(p), nil
}
