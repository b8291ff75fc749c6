package jsregexp

import (
	"maps"
	"math"
	"regexp/syntax"
	"slices"
)

// JavaScript matches by trying one way through an expression after another. A page
// that hangs on ^(a+)+$ loses what was typed, so this file bounds how many there are.

const (
	// mostSteps is what a browser may spend on one text: some milliseconds.
	mostSteps = 2_000_000
	// effort is what working out the bound may take.
	effort = 200_000
	// anyLength says that the time grows only as the text does.
	anyLength = math.MaxInt
)

// state is a point in an expression, between two characters of the text.
type state struct {
	// steps is the work of trying every way on from here.
	steps int
	// next has, for each sample character, the states that it can lead to.
	next [][]int
}

// longestQuickText returns how long a text can be and surely take at most mostSteps.
func longestQuickText(re *syntax.Regexp) int {
	program, err := syntax.Compile(asWritten(re).Simplify())
	if err != nil {
		return 0
	}
	e := explorer{program: program, left: effort}
	states := e.explore()
	anchored := program.StartCond()&syntax.EmptyBeginText != 0
	if e.left < 0 {
		return 0
	} else if anchored && !e.forks {
		return anyLength
	}

	// worst has the most steps from each state, for a text of the length reached.
	worst, spent := make([]int, len(states)), 0
	for length := 0; ; length++ {
		longer := oneMore(states, worst)
		spent += longer[0]
		if anchored { // Otherwise each character is a start.
			spent = longer[0]
		}
		e.left -= e.size
		switch {
		case spent > mostSteps || e.left < 0:
			return max(length-1, 0)
		case slices.Equal(longer, worst) && (anchored || longer[0] <= 100):
			return anyLength
		}
		worst = longer
	}
}

func oneMore(states []state, worst []int) []int {
	longer := make([]int, len(states))
	for i, s := range states {
		for _, ways := range s.next {
			sum := 0
			for _, way := range ways {
				sum = min(sum+worst[way], mostSteps)
			}
			longer[i] = max(longer[i], sum)
		}
		longer[i] += s.steps
	}
	return longer
}

// asWritten wraps what each repetition repeats. Simplify would otherwise merge
// nested ones, which JavaScript does not.
func asWritten(re *syntax.Regexp) *syntax.Regexp {
	wrapped := *re
	wrapped.Sub = nil
	for _, sub := range re.Sub {
		sub = asWritten(sub)
		if len(re.Sub) == 1 {
			sub = &syntax.Regexp{Op: syntax.OpCapture, Sub: []*syntax.Regexp{sub}}
		}
		wrapped.Sub = append(wrapped.Sub, sub)
	}
	return &wrapped
}

// explorer finds a program's states. It gives up, with left below zero, on one that
// is huge, or has a loop that can take no character.
type explorer struct {
	program *syntax.Prog
	left    int
	size    int  // of all the states' lists
	forks   bool // some character can be taken in two ways
}

// explore returns the states, beginning with the start.
func (e *explorer) explore() []state {
	samples := e.samples()
	places, numbers := []int{e.program.Start}, map[int]int{e.program.Start: 0}
	var states []state
	for i := 0; i < len(places) && e.left >= 0; i++ {
		takers, steps := e.reach(places[i])
		s := state{steps: steps}
		for _, sample := range samples {
			var ways []int
			for _, taker := range takers {
				if !taker.MatchRune(sample) {
					continue
				}
				if _, known := numbers[int(taker.Out)]; !known {
					numbers[int(taker.Out)], places = len(places), append(places, int(taker.Out))
				}
				ways = append(ways, numbers[int(taker.Out)])
			}
			e.left -= len(takers) + 1
			if e.left < 0 {
				break
			}
			if ways != nil && !slices.ContainsFunc(s.next, func(known []int) bool { return slices.Equal(known, ways) }) {
				s.next, e.size, e.forks = append(s.next, ways), e.size+len(ways), e.forks || len(ways) > 1
			}
		}
		states, e.size = append(states, s), e.size+1
	}
	return states
}

// reach lists the instructions that could take the next character, once for each
// way to them.
func (e *explorer) reach(from int) (takers []*syntax.Inst, steps int) {
	for open := []uint32{uint32(from)}; len(open) > 0 && e.left >= 0; e.left-- {
		inst := &e.program.Inst[open[len(open)-1]]
		open = open[:len(open)-1]
		steps++
		switch inst.Op {
		case syntax.InstAlt, syntax.InstAltMatch:
			open = append(open, inst.Out, inst.Arg)
		case syntax.InstCapture, syntax.InstEmptyWidth, syntax.InstNop:
			open = append(open, inst.Out)
		case syntax.InstRune, syntax.InstRune1, syntax.InstRuneAny, syntax.InstRuneAnyNotNL:
			takers = append(takers, inst)
		case syntax.InstMatch, syntax.InstFail:
		}
	}
	return takers, steps
}

// samples returns the first character of every range. Wherever ranges overlap, one
// of those lies in all of them.
func (e *explorer) samples() []rune {
	found := map[rune]bool{}
	for _, inst := range e.program.Inst {
		if len(inst.Rune) == 1 {
			for _, r := range cases(inst.Rune[0]) {
				found[r] = true
			}
		}
		for i := 0; i < len(inst.Rune) && e.left >= 0; i += 2 {
			found[inst.Rune[i]] = true
			e.left--
		}
	}
	return slices.Sorted(maps.Keys(found))
}
