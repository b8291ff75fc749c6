package files

import (
	"bytes"
	"fmt"
	"net/http"
	"strings"
	"unicode/utf8"

	"github.com/askform/askform/schema"
)

// Text gives a file's bytes as text to show, or false if the file is binary. A diff holds each
// file's lines in that file's own encoding, which it does not name. So a byte that is not UTF-8
// is neither guessed at nor a reason to refuse the rest: it is spelt out, as ‹0xFC›.
func Text(data []byte) (text string, isText bool) {
	text, err := schema.DecodeText(data)
	if err != nil {
		mediaType := http.DetectContentType(data)
		if !strings.HasPrefix(mediaType, "text/") || strings.Contains(mediaType, "utf-16") {
			return "", false
		}
		text = spellOutStrayBytes(bytes.TrimPrefix(data, []byte("\ufeff")))
	}
	if strings.Contains(text, "\x00") {
		return "", false
	}
	return text, true
}

func spellOutStrayBytes(data []byte) string {
	var text []byte
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if r == utf8.RuneError && size == 1 {
			text = fmt.Appendf(text, "‹0x%02X›", data[0])
		} else {
			text = append(text, data[:size]...)
		}
		data = data[size:]
	}
	return string(text)
}
