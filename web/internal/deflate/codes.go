package deflate

import (
	"math/bits"
	"slices"
)

const (
	endOfBlock      = 256
	literalSymbols  = 286
	distanceSymbols = 30
	longestCode     = 15
	// unusedPrice is a guess, in bits, for a symbol that has no code yet.
	unusedPrice = 12
)

// A symbol is written as its code, and then some extra bits.
type symbol struct{ number, extra, extraBits int }

// bucket gives symbols to the numbers from 0, so many to each power of two.
func bucket(n, perPower int) symbol {
	extraBits := max(0, bits.Len(uint(n))-bits.Len(uint(perPower)))
	return symbol{extraBits*perPower + n>>extraBits, n & (1<<extraBits - 1), extraBits}
}

func distanceSymbol(distance int) symbol { return bucket(distance-1, 2) }

func lengthSymbol(length int) symbol {
	if length == longestMatch {
		return symbol{number: literalSymbols - 1}
	}
	s := bucket(length-shortestMatch, 4)
	s.number += endOfBlock + 1
	return s
}

// A code is a Huffman code: the length and the bits for each symbol, in the order of writing.
type code struct{ lengths, bits []int }

type codes struct{ literals, distances code }

func (c code) price(s symbol) int {
	if c.lengths[s.number] == 0 {
		return unusedPrice + s.extraBits
	}
	return c.lengths[s.number] + s.extraBits
}

func codesFor(steps []step) codes {
	literals, distances := make([]int, literalSymbols), make([]int, distanceSymbols)
	literals[endOfBlock]++
	for _, s := range steps {
		if s.length == 1 {
			literals[s.literal]++
		} else {
			literals[lengthSymbol(int(s.length)).number]++
			distances[distanceSymbol(int(s.distance)).number]++
		}
	}
	return codes{newCode(literals, longestCode), newCode(distances, longestCode)}
}

// newCode changes counts. It evens them out until no code is longer than longest.
func newCode(counts []int, longest int) code {
	counts[0], counts[1] = max(counts[0], 1), max(counts[1], 1) // Readers refuse a code that is not a full tree.
	c := code{depths(counts), make([]int, len(counts))}
	for ; slices.Max(c.lengths) > longest; c.lengths = depths(counts) {
		for i := range counts {
			counts[i] = (counts[i] + 1) / 2
		}
	}
	next := 0
	for length := 1; length <= longest; length++ {
		for i := range c.lengths {
			if c.lengths[i] == length {
				c.bits[i] = int(bits.Reverse16(uint16(next)) >> (16 - length))
				next++
			}
		}
		next *= 2
	}
	return c
}

// depths joins the two rarest groups of symbols, again and again.
func depths(counts []int) []int {
	type group struct {
		count   int
		symbols []int
	}
	rarer := func(a, b group) int { return a.count - b.count }
	var groups []group
	for i, count := range counts {
		if count > 0 {
			groups = append(groups, group{count, []int{i}})
		}
	}
	slices.SortStableFunc(groups, rarer)
	depths := make([]int, len(counts))
	for len(groups) > 1 {
		joined := group{groups[0].count + groups[1].count, slices.Concat(groups[0].symbols, groups[1].symbols)}
		for _, i := range joined.symbols {
			depths[i]++
		}
		at, _ := slices.BinarySearchFunc(groups[2:], joined, rarer)
		groups = slices.Insert(groups[2:], at, joined)
	}
	return depths
}
