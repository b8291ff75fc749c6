package module

import (
	"bytes"
	"testing"
)

func TestJoinSegments(t *testing.T) {
	const before, after = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x01", "\x00\x02\x01x"
	module := before + "\x0b\x17\x03" + "\x00\x41\xc3\x00\x0b\x01b" + "\x00\x41\xc0\x00\x0b\x01a" + "\x00\x41\x80\xc0\x00\x0b\x01c" + after
	want := before + "\x0b\x13\x02" + "\x00\x41\xc0\x00\x0b\x04a\x00\x00b" + "\x00\x41\x80\xc0\x00\x0b\x01c" + after
	if got, err := joinSegments([]byte(module)); err != nil || !bytes.Equal(got, []byte(want)) {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := joinSegments([]byte(module[:30])); err == nil {
		t.Error("a module that is cut short was taken")
	}
}
