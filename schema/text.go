package schema

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// DecodeText turns a file's bytes into text: UTF-8 or UTF-16, with or without
// a byte order mark. Any other encoding would be a guess, and is refused with
// a [*SyntaxError], as is input over [MaxBytes].
func DecodeText(data []byte) (string, error) {
	if len(data) > MaxBytes {
		return "", &SyntaxError{Reason: fmt.Sprintf("the input is larger than %d MiB", MaxBytes>>20), TooLarge: true}
	}
	// Nearly all input is UTF-8 with no mark, and needs only copying.
	if len(data) > 1 && data[0] != 0 && data[0] < utf8.RuneSelf && data[1] != 0 && utf8.Valid(data) {
		return string(data), nil
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(unmarked(data)), data)
	if err != nil {
		return "", &SyntaxError{Reason: err.Error()}
	}
	text := string(decoded)
	if len(data)%2 != 0 && strings.HasSuffix(text, "\ufffd") && !bytes.HasSuffix(data, []byte("\ufffd")) {
		return "", &SyntaxError{Reason: "the UTF-16 text is cut short"}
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

// unmarked is the decoder for text without a mark. Released programs may rely on
// UTF-16 being read so, where its first character is ASCII.
func unmarked(data []byte) transform.Transformer {
	if len(data) < 2 || (data[0] == 0) == (data[1] == 0) {
		return transform.Nop
	}
	if data[0] == 0 {
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder()
	}
	return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder()
}
