package module

import (
	"bytes"
	"math"
	"slices"
	"testing"
)

func TestSignedNumbers(t *testing.T) {
	for n, want := range map[int64]string{0: "\x00", 63: "\x3f", 64: "\xc0\x00", -1: "\x7f", -65: "\xbf\x7f", math.MinInt64: "\x80\x80\x80\x80\x80\x80\x80\x80\x80\x7f"} {
		if got, back := appendSigned(nil, n), (&reader{rest: []byte(want)}).signed(); string(got) != want || back != n {
			t.Errorf("%d is written %q, and %q is read as %d", n, got, want, back)
		}
	}
}

func TestMemoryIsWrittenInFewSegments(t *testing.T) {
	memory := slices.Concat(make([]byte, 64), []byte("a\x00\x00b"), make([]byte, 8192-68), []byte("c"))
	const want = "\x02" + "\x00\x41\xc0\x00\x0b\x04a\x00\x00b" + "\x00\x41\x80\xc0\x00\x0b\x01c"
	if got := writeMemory(memory); string(got) != want {
		t.Errorf("got %q", got)
	}
	if back := must(readMemory([]byte(want)))(t); !bytes.Equal(back, memory) {
		t.Error("it is read back as other memory")
	}
}

func TestWhatIsNotUnderstoodIsRefused(t *testing.T) {
	if _, err := readSections([]byte(header + "\x0b\x17\x03")); err == nil {
		t.Error("a module that is cut short was taken")
	}
	if _, err := readMemory([]byte("\x01\x00\x23\x00\x0b\x01a")); err == nil {
		t.Error("an offset that is read from a global was taken")
	}
}
