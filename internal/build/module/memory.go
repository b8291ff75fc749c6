package module

import "errors"

// longestGap is the longest run of zeros that is written out. Go's linker cuts out every run of
// eight, which leaves 100,000 segments: their offsets cost 7% of the download.
const longestGap = 256

// readMemory returns the memory that a data section sets up, as far as its last segment.
func readMemory(section []byte) (memory []byte, err error) {
	in := &reader{rest: section}
	for range in.number() {
		mode, offset := in.byte(), int(in.constant().value)
		if mode != 0 {
			return nil, errors.New("a data segment of the module has no fixed offset")
		}
		data := in.sized()
		memory = append(memory, make([]byte, max(0, offset+len(data)-len(memory)))...)
		copy(memory[offset:], data)
	}
	return memory, in.err
}

// writeMemory returns a data section that sets up memory.
func writeMemory(memory []byte) []byte {
	var segments []byte
	count := 0
	for start := 0; start < len(memory); start++ {
		if memory[start] == 0 {
			continue
		}
		last := start
		for i := start; i < len(memory) && i <= last+longestGap+1; i++ {
			if memory[i] != 0 {
				last = i
			}
		}
		segments = appendConstant(append(segments, 0), constant{i32Const, int64(start)})
		segments = appendSized(segments, memory[start:last+1])
		count, start = count+1, last
	}
	return append(appendNumber(nil, count), segments...)
}
