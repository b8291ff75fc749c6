package module

import (
	"bytes"
	"encoding/binary"
	"fmt"
)

type opcode byte

// The instructions that are named here, and the ends of the ranges that share an encoding.
const (
	unreachable  opcode = 0x00
	nop          opcode = 0x01
	block        opcode = 0x02
	loop         opcode = 0x03
	ifThen       opcode = 0x04
	orElse       opcode = 0x05
	end          opcode = 0x0b
	br           opcode = 0x0c
	brIf         opcode = 0x0d
	brTable      opcode = 0x0e
	ret          opcode = 0x0f
	call         opcode = 0x10
	callIndirect opcode = 0x11
	drop         opcode = 0x1a
	choose       opcode = 0x1b
	localGet     opcode = 0x20
	localSet     opcode = 0x21
	localTee     opcode = 0x22
	globalGet    opcode = 0x23
	globalSet    opcode = 0x24
	firstLoad    opcode = 0x28
	lastLoad     opcode = 0x35
	firstStore   opcode = 0x36
	i64Store     opcode = 0x37
	lastStore    opcode = 0x3e
	memorySize   opcode = 0x3f
	memoryGrow   opcode = 0x40
	i32Const     opcode = 0x41
	i64Const     opcode = 0x42
	f32Const     opcode = 0x43
	f64Const     opcode = 0x44
	firstNumeric opcode = 0x45
	i32Add       opcode = 0x6a
	i32Sub       opcode = 0x6b
	i64Add       opcode = 0x7c
	i32Wrap      opcode = 0xa7
	i64Extend    opcode = 0xad
	lastNumeric  opcode = 0xc4
	prefixed     opcode = 0xfc
)

// The value types, and the type of a block that gives nothing.
const (
	i32     = 0x7f
	i64     = 0x7e
	nothing = "\x40"
)

func (op opcode) isLoad() bool  { return firstLoad <= op && op <= lastLoad }
func (op opcode) isStore() bool { return firstStore <= op && op <= lastStore }
func (op opcode) opens() bool   { return op == block || op == loop || op == ifThen }

// hasIndex reports whether the arg is an index, a depth or an offset, and so has no sign.
func (op opcode) hasIndex() bool {
	return op == br || op == brIf || op == call || localGet <= op && op <= globalSet || op.isLoad() || op.isStore()
}

// An instruction is written as its op, its other immediates, and its arg if it has one.
type instruction struct {
	op    opcode
	other string
	arg   int64
}

// function is one entry of the code section.
type function struct {
	locals []byte // a value type for each
	code   []instruction
}

func readFunctions(section []byte) ([]function, error) {
	in := &reader{rest: section}
	functions := make([]function, in.number())
	for i := range functions {
		f, body := &functions[i], &reader{rest: in.sized()}
		for range body.number() {
			count, kind := body.number(), body.byte()
			f.locals = append(f.locals, bytes.Repeat([]byte{kind}, count)...)
		}
		for body.more() {
			f.code = append(f.code, body.instruction())
		}
		if body.err != nil {
			return nil, fmt.Errorf("function %d: %w", i, body.err)
		}
	}
	return functions, in.err
}

// instruction knows those that Go's compiler writes, and fails on any other.
func (r *reader) instruction() instruction {
	op := opcode(r.byte())
	before := r.rest
	switch {
	case op.opens(), op == memorySize, op == memoryGrow, op.isLoad(), op.isStore():
		r.take(1)
	case op == brTable:
		for range r.number() + 1 {
			r.number()
		}
	case op == callIndirect:
		r.number()
		r.number()
	case op == f32Const:
		r.take(4)
	case op == f64Const:
		r.take(8)
	case op == prefixed:
		// Eight conversions, then memory.copy and memory.fill, which name their memories.
		memories, known := map[int]int{0: 0, 1: 0, 2: 0, 3: 0, 4: 0, 5: 0, 6: 0, 7: 0, 10: 2, 11: 1}[r.number()]
		if r.take(memories); !known {
			r.fail(fmt.Errorf("unknown instruction after %#x", op))
		}
	case op.hasIndex(), op == i32Const, op == i64Const, firstNumeric <= op && op <= lastNumeric:
	case op == unreachable, op == nop, op == orElse, op == end, op == ret, op == drop, op == choose:
	default:
		r.fail(fmt.Errorf("unknown instruction %#x", op))
	}
	read := instruction{op: op, other: string(before[:len(before)-len(r.rest)])}
	if op.hasIndex() {
		read.arg = int64(r.number())
	} else if op == i32Const || op == i64Const {
		read.arg = r.signed()
	}
	return read
}

func writeFunctions(functions []function) []byte {
	out := appendNumber(nil, len(functions))
	for _, f := range functions {
		out = appendSized(out, appendCode(declare(f.locals), f.code...))
	}
	return out
}

// declare writes locals as runs of one type.
func declare(locals []byte) []byte {
	var runs []byte
	count := 0
	for ; len(locals) > 0; count++ {
		length := 1
		for length < len(locals) && locals[length] == locals[0] {
			length++
		}
		runs, locals = append(appendNumber(runs, length), locals[0]), locals[length:]
	}
	return append(appendNumber(nil, count), runs...)
}

func appendCode(out []byte, code ...instruction) []byte {
	for _, in := range code {
		out = append(append(out, byte(in.op)), in.other...)
		if in.op.hasIndex() {
			out = binary.AppendUvarint(out, uint64(in.arg))
		} else if in.op == i32Const || in.op == i64Const {
			out = appendSigned(out, in.arg)
		}
	}
	return out
}
