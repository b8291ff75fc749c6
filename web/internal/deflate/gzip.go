// Package deflate writes gzip (RFC 1951 and 1952) that is some 5% smaller than compress/gzip's
// best, for the module, which is packed once and downloaded often. That package takes the longest
// match at each step. This one takes the cheapest way through all the matches of a piece.
package deflate

import (
	"encoding/binary"
	"hash/crc32"
	"slices"
)

const (
	// pieceSize is how much of the input is parsed at once. Pieces that are alike share a block, and so its codes.
	pieceSize = 8 << 10
	// rounds is how often a piece is parsed, each time at the prices that the last round gave.
	rounds = 2
	// recentSteps is how many of those before a piece have a say in its prices.
	recentSteps = 4000
	// longestBlock, in steps, keeps the trials of a longer block quick.
	longestBlock = 12_000
)

// Gzip gives the same bytes for the same data, on any machine.
func Gzip(data []byte) []byte {
	out := bitWriter{bytes: []byte{0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 2, 0xff}}
	finder := newFinder(data)
	var block []step
	for piece := range slices.Chunk(data, pieceSize) {
		matches := finder.next(len(piece))
		recent := block[max(0, len(block)-recentSteps):]
		var steps []step
		for range rounds {
			steps = cheapest(piece, matches, codesFor(slices.Concat(recent, steps)))
		}
		if len(block) > longestBlock || block != nil && size(slices.Concat(block, steps)) > size(block)+size(steps) {
			out.block(block, false)
			block = nil
		}
		block = append(block, steps...)
	}
	out.block(block, true)
	out.write(0, 7) // Fills the last byte.
	return binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(out.bytes, crc32.ChecksumIEEE(data)), uint32(len(data)))
}

// size is that of a block, in bytes.
func size(block []step) int {
	var trial bitWriter
	trial.block(block, false)
	return len(trial.bytes)
}

// A step is a match, or with a length of 1 a literal.
type step struct {
	length, distance uint16
	literal          byte
}

// cheapest returns the steps that write a piece in the fewest bits. It works back from the end.
func cheapest(piece []byte, matches [][]step, c codes) []step {
	var lengthPrices [longestMatch + 1]int
	for length := shortestMatch; length <= longestMatch; length++ {
		lengthPrices[length] = c.literals.price(lengthSymbol(length))
	}
	rest, first := make([]int, len(piece)+1), make([]step, len(piece))
	for at := len(piece) - 1; at >= 0; at-- {
		least, best := c.literals.price(symbol{number: int(piece[at])})+rest[at+1], step{length: 1, literal: piece[at]}
		length := shortestMatch
		for _, m := range matches[at] {
			most := min(int(m.length), len(piece)-at)
			if most == longestMatch { // To try each shorter length would make long runs slow.
				length = most
			}
			for price := c.distances.price(distanceSymbol(int(m.distance))); length <= most; length++ {
				if total := price + lengthPrices[length] + rest[at+length]; total < least {
					least, best = total, step{length: uint16(length), distance: m.distance}
				}
			}
		}
		rest[at], first[at] = least, best
	}
	var steps []step
	for at := 0; at < len(piece); at += int(first[at].length) {
		steps = append(steps, first[at])
	}
	return steps
}
