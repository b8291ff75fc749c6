package schema

import (
	"crypto/sha1" // The form format names this hash; it guards nothing.
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
)

// FormatJSON writes a value of the types that [Object] lists as compact JSON.
// Control characters are escaped, so the text is safe to print in a terminal.
func FormatJSON(value any) string {
	return string(encoder{}.value(nil, value))
}

// HashID returns the form_id of a definition that names none: the first 12 hex
// digits of the SHA-1 of its compact, key-sorted, ASCII-escaped JSON.
func HashID(definition Object) string {
	sum := sha1.Sum(encoder{canonical: true}.value(make([]byte, 0, 4096), definition))
	return hex.EncodeToString(sum[:6])
}

type encoder struct {
	// canonical gives one text for all spellings of a value.
	canonical bool
}

func (e encoder) value(out []byte, value any) []byte {
	switch value := value.(type) {
	case string:
		return e.string(out, value)
	case json.Number:
		return append(out, e.number(value)...)
	case []any:
		out = append(out, '[')
		for i, entry := range value {
			if i > 0 {
				out = append(out, ',')
			}
			out = e.value(out, entry)
		}
		return append(out, ']')
	case Object:
		return e.object(out, value)
	case bool:
		return strconv.AppendBool(out, value)
	default:
		// Null, and whatever else a Go caller put into an Object.
		text, err := json.Marshal(value)
		if err != nil {
			return e.string(out, fmt.Sprint(value))
		}
		return append(out, text...)
	}
}

func (e encoder) object(out []byte, object Object) []byte {
	if e.canonical {
		object = append(make(Object, 0, 12), object...) // Most fit, and so stay on the stack.
		slices.SortStableFunc(object, func(a, b Member) int { return strings.Compare(a.Key, b.Key) })
	}
	out = append(out, '{')
	for i, m := range object {
		if i > 0 {
			out = append(out, ',')
		}
		out = e.value(append(e.string(out, m.Key), ':'), m.Value)
	}
	return append(out, '}')
}

// number writes 1.0 as 1 in canonical text, because JavaScript does: a form
// must keep its id when a host parses it and writes it again.
func (e encoder) number(n json.Number) string {
	if e.canonical {
		if f, err := n.Float64(); err == nil {
			return strconv.FormatFloat(f, 'f', -1, 64)
		}
	}
	return string(n)
}

func isBare(r rune) bool {
	return r >= ' ' && r <= '~' && r != '"' && r != '\\'
}

func (e encoder) string(out []byte, s string) []byte {
	const plain, short = "\"\\\n\r\t\b\f", `"\nrtbf`
	out = append(slices.Grow(out, len(s)+2), '"')
	start := 0
	for start < len(s) && isBare(rune(s[start])) {
		start++
	}
	out = append(out, s[:start]...)
	for _, r := range s[start:] {
		switch {
		case isBare(r):
			out = append(out, byte(r))
		case strings.ContainsRune(plain, r):
			out = append(out, '\\', short[strings.IndexRune(plain, r)])
		// The two ranges move a terminal's text.
		case e.canonical || r < 0xa0 || '\u2028' <= r && r <= '\u202e' || '\u2066' <= r && r <= '\u2069':
			for _, unit := range utf16.AppendRune(nil, r) {
				out = hex.AppendEncode(append(out, `\u`...), []byte{byte(unit >> 8), byte(unit)})
			}
		default:
			out = append(out, string(r)...)
		}
	}
	return append(out, '"')
}
