package module

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// heldValues are the script's values that the standard library looks up in its inits, in their order.
// wasm_exec.js numbers values as it hands them over. So when the module wakes in a browser and asks
// for the same ones, the numbers in the image are right.
var heldValues = []string{"Object", "Array", "process", "path", "fs", "fs.constants", "Uint8Array"}

// How wasm_exec.js passes a value: a NaN, with a type and a number in it.
const (
	objectBits   = 0x7ff80001 << 32
	functionBits = 0x7ff80004 << 32
	globalNumber = 5
	firstNumber  = 7
)

// host stands in for wasm_exec.js while an image is taken. It gives the same answers in every build,
// and refuses all that would tie the image to a page.
type host struct {
	held     []string
	now      uint64
	sleeping bool
	printed  []byte
}

// serve panics to fail, as wazero would have it. The arguments follow sp, and the results follow them.
func (h *host) serve(name string, memory []byte, sp uint32) {
	slot := func(i uint32) []byte { return memory[sp+8+8*i:] }
	arg := func(i uint32) uint64 { return littleEndian.Uint64(slot(i)) }
	switch name {
	case "runtime.resetMemoryDataView", "runtime.clearTimeoutEvent":
	case "runtime.nanotime1":
		h.now += 1000
		littleEndian.PutUint64(slot(0), h.now)
	case "runtime.walltime":
		clear(slot(0)[:12])
	case "runtime.getRandomData":
		copy(memory[arg(0):][:arg(1)], strings.Repeat("askform", int(arg(1))))
	case "runtime.scheduleTimeoutEvent":
		h.sleeping = true
		clear(slot(1)[:4]) // No timeout of the script's has the number 0.
	case "runtime.wasmWrite":
		h.printed = append(h.printed, memory[arg(1):][:uint32(arg(2))]...)
	case "syscall/js.valueGet":
		littleEndian.PutUint64(slot(3), h.get(uint32(arg(0)), string(memory[arg(1):][:arg(2)])))
	default:
		panic("the module called " + name + " before its first sleep")
	}
}

func (h *host) get(owner uint32, key string) uint64 {
	if owner != globalNumber {
		key = h.held[owner-firstNumber] + "." + key
	}
	if strings.HasPrefix(key, "fs.constants.") { // Flags for opening files, of which a browser has none.
		return math.Float64bits(-1)
	}
	h.held = append(h.held, key)
	number := uint64(firstNumber + len(h.held) - 1)
	if 'A' <= key[0] && key[0] <= 'Z' { // A constructor.
		return functionBits | number
	}
	return objectBits | number
}

func (h *host) checkAsleep() error {
	if !h.sleeping || !slices.Equal(h.held, heldValues) {
		const unexpected = "the module should have looked up %v and gone to sleep, but it has %v, and sleeping is %v"
		return fmt.Errorf(unexpected, heldValues, h.held, h.sleeping)
	}
	return nil
}

// writeEnvironment lays out a program's name and one variable as wasm_exec.js does, and returns argv.
func writeEnvironment(memory []byte, variable string) uint64 {
	const argv, name = 4096, 4096 + 4*8
	copy(memory[name:], "js\x00"+variable)
	littleEndian.PutUint64(memory[argv:], name)
	littleEndian.PutUint64(memory[argv+16:], name+uint64(len("js\x00")))
	return argv
}
