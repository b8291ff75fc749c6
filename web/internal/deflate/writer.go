package deflate

import "slices"

type bitWriter struct {
	bytes   []byte
	pending int // the bits that make no whole byte yet
	count   int
}

func (w *bitWriter) write(value, count int) {
	w.pending |= value << w.count
	for w.count += count; w.count >= 8; w.count -= 8 {
		w.bytes, w.pending = append(w.bytes, byte(w.pending)), w.pending>>8
	}
}

func (w *bitWriter) symbol(c code, s symbol) {
	w.write(c.bits[s.number], c.lengths[s.number])
	w.write(s.extra, s.extraBits)
}

// block writes one that brings its own codes.
func (w *bitWriter) block(steps []step, last bool) {
	const ownCodes = 2
	c := codesFor(steps)
	if last {
		w.write(1, 1)
	} else {
		w.write(0, 1)
	}
	w.write(ownCodes, 2)
	w.codes(c)
	for _, s := range steps {
		if s.length == 1 {
			w.symbol(c.literals, symbol{number: int(s.literal)})
		} else {
			w.symbol(c.literals, lengthSymbol(int(s.length)))
			w.symbol(c.distances, distanceSymbol(int(s.distance)))
		}
	}
	w.symbol(c.literals, symbol{number: endOfBlock})
}

// headerOrder is that in which the format lists the lengths of the header's own code.
var headerOrder = []int{16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15}

// codes writes the lengths of both codes, which is all that a reader needs of them.
func (w *bitWriter) codes(c codes) {
	const longestHeaderCode = 7
	symbols, counts := withRepeats(slices.Concat(c.literals.lengths, c.distances.lengths)), make([]int, len(headerOrder))
	for _, s := range symbols {
		counts[s.number]++
	}
	header := newCode(counts, longestHeaderCode)
	w.write(literalSymbols-257, 5)
	w.write(distanceSymbols-1, 5)
	w.write(len(headerOrder)-4, 4)
	for _, number := range headerOrder {
		w.write(header.lengths[number], 3)
	}
	for _, s := range symbols {
		w.symbol(header, s)
	}
}

// withRepeats uses the symbol that repeats the last length three to six times.
func withRepeats(lengths []int) (symbols []symbol) {
	const repeat, fewest, most = 16, 3, 6
	for at := 0; at < len(lengths); {
		run := 0
		for at > 0 && run < most && at+run < len(lengths) && lengths[at+run] == lengths[at-1] {
			run++
		}
		if run >= fewest {
			symbols, at = append(symbols, symbol{repeat, run - fewest, 2}), at+run
		} else {
			symbols, at = append(symbols, symbol{number: lengths[at]}), at+1
		}
	}
	return symbols
}
