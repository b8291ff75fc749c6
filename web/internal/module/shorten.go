package module

import "slices"

// Go's compiler spells a few things out at length, tens of thousands of times: a jump, a call and
// the address of a variable. Each step here puts in shorter code that does the same. None changes
// the Go stack or a Go program counter, so the runtime's tables stay true.
//
// A Go function takes the place at which to resume, and opens with a table that branches there. It
// keeps a copy of the stack pointer. Each call leaves a flag, set if the goroutine is being switched.
const (
	resumeLocal = 0
	stackLocal  = 1
	baseLocal   = 2 // added here: the program counter of the function's start
	stackGlobal = 0

	goFunctionType = 0
	placeBits      = 16 // A program counter is a function's number, and then a place in it.
)

var (
	getStack    = instruction{op: localGet, arg: stackLocal}
	reloadStack = []instruction{{op: globalGet, arg: stackGlobal}, {op: localSet, arg: stackLocal}}
)

// shorten returns the functions of s rewritten, with one more, which it declares in s.
func shorten(s *sections, functions []function) []function {
	types := &reader{rest: s[functionSection]}
	push := int64(s.count(importSection) + types.number()) // Go imports only functions.
	for i := range functions {
		// A few routines in assembly follow no convention.
		if f := &functions[i]; types.number() == goFunctionType && begins(f.code, reloadStack...) {
			f.code = plainUnwinding(stackOffsets(directJumps(f.code)))
			*f = sharedCalls(*f, push)
		}
	}
	s.add(functionSection, appendNumber(nil, s.add(typeSection, pushType)))
	return append(functions, pushReturnAddress)
}

// anyArg, in a pattern, stands for whatever arg the instruction has.
const anyArg = -1 << 63

func begins(code []instruction, pattern ...instruction) bool {
	return len(code) >= len(pattern) && slices.EqualFunc(code[:len(pattern)], pattern, func(in, want instruction) bool {
		return in.op == want.op && (want.arg == anyArg || in.arg == want.arg)
	})
}

// directJumps branches straight to a later place. Go goes back to the opening table for every jump.
func directJumps(code []instruction) (out []instruction) {
	jump := []instruction{{op: i32Const, arg: anyArg}, {op: localSet, arg: resumeLocal}, {op: br, arg: anyArg}}
	var (
		open    []opcode // the blocks around this instruction, outermost first
		targets []int    // for each place, the index in open of the block at whose end it is
		ahead   int      // how many of the table's blocks, and those around them, are still open
	)
	for ; len(code) > 0; code = code[1:] {
		in := code[0]
		switch {
		case in.op.opens():
			open = append(open, in.op)
		case in.op == end && len(open) > 0:
			open = open[:len(open)-1]
			ahead = min(ahead, len(open))
		case in.op == brTable && targets == nil:
			table := &reader{rest: []byte(in.other)}
			for range table.number() + 1 {
				targets = append(targets, len(open)-1-table.number())
			}
			ahead = len(open)
		case targets != nil && begins(code, jump...):
			target := targets[min(int(in.arg), len(targets)-1)]
			if target >= ahead {
				break
			}
			in, code = instruction{op: br, arg: int64(len(open) - 1 - target)}, code[len(jump)-1:]
			if out[len(out)-1].op == ifThen && code[1].op == end { // The jump is all that the "if" does.
				in = instruction{op: brIf, arg: in.arg - 1}
				out, open, code = out[:len(out)-1], open[:len(open)-1], code[1:]
			}
		}
		out = append(out, in)
	}
	return out
}

// stackOffsets gives a variable's offset to the load or store. Go adds it in 64 bits, and converts twice.
func stackOffsets(code []instruction) (out []instruction) {
	address := []instruction{getStack, {op: i64Extend}, {op: i64Const, arg: anyArg}, {op: i64Add}, {op: i32Wrap}}
	code = slices.Clone(code)
	for ; len(code) > 0; code = code[1:] {
		out = append(out, code[0])
		if !begins(code, address...) || code[2].arg < 0 {
			continue
		}
		offset := code[2].arg
		code = code[len(address)-1:]
		if at := accessOf(code[1:]); at >= 0 {
			code[1+at].arg += offset
		} else {
			out = append(out, instruction{op: i32Const, arg: offset}, instruction{op: i32Add})
		}
	}
	return out
}

// accessOf finds the load or store that uses the address which is on top of the operands when code
// begins. It follows only the plainest ways to make the value for a store, and otherwise returns -1.
func accessOf(code []instruction) int {
	above := 0
	for i, in := range code {
		switch op := in.op; {
		case op.isLoad() && above == 0, op.isStore() && above == 1:
			return i
		case op == localGet, op == globalGet, op == i32Const, op == i64Const:
			above++
		case above >= 1 && (op.isLoad() || op == i32Wrap || op == i64Extend || op == localTee):
		case above >= 2 && op == i64Add:
			above--
		default:
			return -1
		}
	}
	return -1
}

// plainUnwinding returns the flag at once if a call has set it. Go branches to the function's end
// for that, over a number of blocks that differs at each call, and so packs badly.
func plainUnwinding(code []instruction) (out []instruction) {
	for i, in := range code {
		if in.op == brIf && i >= 3 && (code[i-3].op == call || code[i-3].op == callIndirect) && begins(code[i-2:], reloadStack...) {
			out = append(out, instruction{op: ifThen, other: nothing}, instruction{op: i32Const, arg: 1}, instruction{op: ret}, instruction{op: end})
		} else {
			out = append(out, in)
		}
	}
	return out
}

// pushReturnAddress takes a place and a function's start. It returns 0, the place at which a call begins.
var (
	pushType          = []byte{0x60, 2, i64, i64, 1, i32}
	pushReturnAddress = function{code: []instruction{
		{op: globalGet, arg: stackGlobal}, {op: i32Const, arg: 8}, {op: i32Sub}, {op: globalSet, arg: stackGlobal},
		{op: globalGet, arg: stackGlobal}, {op: localGet, arg: 0}, {op: localGet, arg: 1}, {op: i64Add}, {op: i64Store, other: "\x03"},
		{op: i32Const}, {op: end},
	}}
)

// sharedCalls leaves the first steps of each direct call to the function push.
func sharedCalls(f function, push int64) function {
	steps := []instruction{
		getStack, {op: i32Const, arg: 8}, {op: i32Sub}, {op: localTee, arg: stackLocal}, {op: globalSet, arg: stackGlobal},
		getStack, {op: i64Const, arg: anyArg}, {op: i64Store}, {op: i32Const}, {op: call, arg: anyArg}, reloadStack[0], reloadStack[1],
	}
	const returnAddress, theCall = 6, 9
	var out []instruction
	base := int64(-1)
	for code := f.code; len(code) > 0; code = code[1:] {
		if begins(code, steps...) {
			pc := code[returnAddress].arg
			if base < 0 {
				base = pc >> placeBits << placeBits
			}
			out = append(out, instruction{op: i64Const, arg: pc - base}, instruction{op: localGet, arg: baseLocal}, instruction{op: call, arg: push})
			code = code[theCall:]
		}
		in := code[0]
		if localGet <= in.op && in.op <= localTee && in.arg >= baseLocal {
			in.arg++
		}
		out = append(out, in)
	}
	if base < 0 {
		return f
	}
	return function{
		locals: slices.Insert(slices.Clone(f.locals), baseLocal-1, i64), // The first local is the parameter.
		code:   slices.Concat([]instruction{{op: i64Const, arg: base}, {op: localSet, arg: baseLocal}}, out),
	}
}
