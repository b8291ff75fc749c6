package module

import (
	"encoding/binary"
	"errors"
	"io"
	"slices"
)

const header = "\x00asm\x01\x00\x00\x00"

// The sections of the WebAssembly binary format that are read or changed here.
const (
	customSection = 0
	memorySection = 5
	globalSection = 6
	exportSection = 7
	dataSection   = 11
)

// The instructions of a constant expression, and the types of their values.
const (
	i32Const, i64Const = 0x41, 0x42
	i32, i64           = 0x7f, 0x7e
	end                = 0x0b
)

var littleEndian = binary.LittleEndian

// A constant is the value that a global starts with, or the offset of a segment of data.
type constant struct {
	op    byte // i32Const or i64Const
	value int64
}

func appendConstant(out []byte, c constant) []byte {
	return append(appendSigned(append(out, c.op), c.value), end)
}

func (r *reader) constant() constant {
	c := constant{r.byte(), r.signed()}
	last := r.byte()
	if c.op != i32Const && c.op != i64Const || last != end {
		r.fail(errors.New("the module has an expression where a whole number should be"))
	}
	return c
}

// sections are those of a module, by id. Custom ones, which nothing needs, are not kept.
type sections [dataSection + 1][]byte

func readSections(module []byte) (s sections, err error) {
	in := &reader{rest: module}
	if string(in.take(len(header))) != header {
		return s, errors.New("this is no WebAssembly module")
	}
	for in.more() {
		id, content := in.byte(), in.sized()
		if id > dataSection {
			return s, errors.New("the module has an unknown section")
		} else if id != customSection {
			s[id] = content
		}
	}
	return s, in.err
}

func (s sections) bytes() []byte {
	out := []byte(header)
	for id, content := range s {
		if content != nil {
			out = appendSized(append(out, byte(id)), content)
		}
	}
	return out
}

// add appends an entry to a section.
func (s *sections) add(id int, entry []byte) {
	in := &reader{rest: s[id]}
	count := in.number()
	s[id] = slices.Concat(appendNumber(nil, count+1), in.rest, entry)
}

func appendNumber(out []byte, n int) []byte {
	return binary.AppendUvarint(out, uint64(n))
}

func appendSized(out, content []byte) []byte {
	return append(appendNumber(out, len(content)), content...)
}

// appendSigned writes two's complement, seven bits at a time, which encoding/binary does not.
func appendSigned(out []byte, n int64) []byte {
	for ; n < -0x40 || n >= 0x40; n >>= 7 {
		out = append(out, byte(n)|0x80)
	}
	return append(out, byte(n)&0x7f)
}

// reader gives zeros after its first error.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) more() bool { return len(r.rest) > 0 }

func (r *reader) fail(err error) {
	r.rest = nil
	if r.err == nil {
		r.err = err
	}
}

func (r *reader) take(n int) []byte {
	if n > len(r.rest) {
		r.fail(io.ErrUnexpectedEOF)
		return nil
	}
	taken := r.rest[:n:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) sized() []byte { return r.take(r.number()) }

func (r *reader) byte() byte {
	if taken := r.take(1); taken != nil {
		return taken[0]
	}
	return 0
}

func (r *reader) number() int {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.fail(io.ErrUnexpectedEOF)
		return 0
	}
	r.take(size)
	return int(n)
}

func (r *reader) signed() (n int64) {
	for shift := 0; ; shift += 7 {
		b := r.byte()
		if b < 0x80 {
			return n | int64(int8(b<<1)>>1)<<shift
		}
		n |= int64(b&0x7f) << shift
	}
}
