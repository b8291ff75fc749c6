package schema

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// DecodeText turns a file's bytes into text: UTF-8 or UTF-16, with or without
// a byte order mark. Any other encoding would be a guess, and is refused with
// a [*SyntaxError], as is input over [MaxBytes].
func DecodeText(data []byte) (string, error) {
	if len(data) > MaxBytes {
		return "", &SyntaxError{Reason: fmt.Sprintf("the input is larger than %d MiB", MaxBytes>>20), TooLarge: true}
	}
	if order := utf16Order(data); order != nil {
		return decodeUTF16(data, order)
	}
	text := strings.TrimPrefix(string(data), "\ufeff")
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

// utf16Order relies, where there is no mark, on the first character being ASCII.
func utf16Order(data []byte) binary.ByteOrder {
	switch {
	case len(data) < 2:
		return nil
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), data[0] != 0 && data[1] == 0:
		return binary.LittleEndian
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), data[0] == 0 && data[1] != 0:
		return binary.BigEndian
	}
	return nil
}

func decodeUTF16(data []byte, order binary.ByteOrder) (string, error) {
	if len(data)%2 != 0 {
		return "", &SyntaxError{Reason: "the UTF-16 text is cut short"}
	}
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return strings.TrimPrefix(string(utf16.Decode(units)), "\ufeff"), nil
}
