package module

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"slices"
)

// From the WebAssembly binary format.
const (
	headerSize  = 8
	dataSection = 11
	i32Const    = 0x41
	endOpcode   = 0x0b
)

// longestGap is the longest run of zeros that is written out.
const longestGap = 1024

type segment struct {
	offset int
	data   []byte
}

// joinSegments returns the same module with its data in a few long segments. Go's
// linker cuts out every run of eight zeros, which leaves 100,000 segments: their
// offsets cost 7% of the download, and the browser must copy each alone.
func joinSegments(module []byte) ([]byte, error) {
	in := &reader{rest: module}
	out := bytes.Clone(in.take(headerSize))
	for len(in.rest) > 0 && in.err == nil {
		id := in.byte()
		section := in.take(in.number())
		if id == dataSection {
			segments, err := readSegments(section)
			if err != nil {
				return nil, err
			}
			section = writeSegments(joined(segments))
		}
		out = append(binary.AppendUvarint(append(out, id), uint64(len(section))), section...)
	}
	return out, in.err
}

func readSegments(section []byte) ([]segment, error) {
	in := &reader{rest: section}
	var segments []segment
	for range in.number() {
		mode, opcode := in.byte(), in.byte()
		offset := in.number() // It is signed, but never negative.
		if mode != 0 || opcode != i32Const || in.byte() != endOpcode {
			return nil, errors.New("a data segment of the module has no fixed offset")
		}
		segments = append(segments, segment{offset, in.take(in.number())})
	}
	return segments, in.err
}

// joined takes segments that do not overlap, as a linker's never do.
func joined(segments []segment) []segment {
	slices.SortFunc(segments, func(a, b segment) int { return a.offset - b.offset })
	var long []segment
	end := 0
	for _, s := range segments {
		if long == nil || s.offset-end > longestGap {
			long, end = append(long, segment{offset: s.offset}), s.offset
		}
		last := &long[len(long)-1]
		last.data = append(append(last.data, make([]byte, s.offset-end)...), s.data...)
		end = s.offset + len(s.data)
	}
	return long
}

func writeSegments(segments []segment) []byte {
	out := binary.AppendUvarint(nil, uint64(len(segments)))
	for _, s := range segments {
		out = binary.AppendUvarint(append(out, 0, i32Const), uint64(s.offset))
		if out[len(out)-1]&0x40 != 0 { // That bit would be read as a sign.
			out[len(out)-1] |= 0x80
			out = append(out, 0)
		}
		out = append(binary.AppendUvarint(append(out, endOpcode), uint64(len(s.data))), s.data...)
	}
	return out
}

// reader gives zeros after its first error.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) take(n int) []byte {
	if n > len(r.rest) {
		r.rest, r.err = nil, io.ErrUnexpectedEOF
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) byte() byte {
	if taken := r.take(1); taken != nil {
		return taken[0]
	}
	return 0
}

func (r *reader) number() int {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.err = io.ErrUnexpectedEOF
		return 0
	}
	r.take(size)
	return int(n)
}
