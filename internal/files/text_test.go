package files

import (
	"strings"
	"testing"
)

func TestTextSpellsOutBytesThatAreNotUTF8(t *testing.T) {
	for data, want := range map[string]string{
		"":                           "",
		"Grüße \ufffd\n":             "Grüße \ufffd\n",
		"-Gr\xfc\xdfe\n+Grüße\n":     "-Gr‹0xFC›‹0xDF›e\n+Grüße\n",
		"\ufeffcaf\xe9 \ufffd":       "caf‹0xE9› \ufffd",
		"\x1b[31m-caf\xe9\x1b[m\r\n": "\x1b[31m-caf‹0xE9›\x1b[m\r\n",
		"cut short \xe2\x82":         "cut short ‹0xE2›‹0x82›",
		"\xff\xfeh\x00\xe9\x00":      "hé",
	} {
		if got, isText := Text([]byte(data)); got != want || !isText {
			t.Errorf("%q: got %q, %v; want %q", data, got, isText, want)
		}
	}
}

func TestTextRefusesBinaryFiles(t *testing.T) {
	for name, data := range map[string]string{
		"a program":        "\x7fELF\x02\x01\x01\x00\xb8",
		"no zero byte":     "\x9c\x03\xf1\x12\x88",
		"a late zero byte": strings.Repeat("caf\xe9\n", 500) + "\x00",
		"a zero in UTF-8":  "one\x00two",
		"a PDF":            "%PDF-1.4\n%\xe2\xe3\xcf\xd3\n",
		"UTF-16 cut short": "\xff\xfe\x2d\x4e\x87",
	} {
		if got, isText := Text([]byte(data)); isText {
			t.Errorf("%s was read as %q", name, got)
		}
	}
}
