package schema

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// DecodeText turns a file's bytes into text: UTF-8, or UTF-16 with a byte order mark. Any other
// encoding would be a guess, and is refused with a [*SyntaxError], as is input over [MaxBytes].
func DecodeText(data []byte) (string, error) {
	if len(data) > MaxBytes {
		return "", &SyntaxError{Reason: fmt.Sprintf("the input is larger than %d MiB", MaxBytes>>20), TooLarge: true}
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return "", &SyntaxError{Reason: err.Error()}
	}
	text := string(decoded)
	if len(data)%2 != 0 && strings.HasSuffix(text, "\ufffd") && !bytes.HasSuffix(data, []byte("\ufffd")) {
		return "", &SyntaxError{Reason: "the UTF-16 text is cut short"}
	}
	if at := strings.IndexByte(text[:min(len(text), 2)], 0); at >= 0 {
		return "", syntaxErrorAt(text, at, "the byte 0x00 is not text; save the text as UTF-8")
	}
	if utf8.ValidString(text) {
		return text, nil
	}
	at := 0
	for {
		r, size := utf8.DecodeRuneInString(text[at:])
		if r == utf8.RuneError && size <= 1 {
			return "", syntaxErrorAt(text, at, fmt.Sprintf("the byte 0x%02X is not UTF-8; save the text as UTF-8", text[at]))
		}
		at += size
	}
}
