package module

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// tablesMagic begins the runtime's pcHeader.
const tablesMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

// The offsets of fields in the runtime's moduledata.
const (
	moduleNames     = 8
	moduleUnits     = 32
	moduleFiles     = 56
	modulePCValues  = 80
	moduleRecords   = 104
	moduleIndex     = 128
	moduleBuckets   = 152
	moduleVariables = 224 // those that start as zero
	moduleEnd       = 272 // where the heap begins
)

// The offsets of fields in a function's record, the runtime's _func. Two lists of offsets end it.
const (
	recordName          = 4
	recordFrameSizes    = 16
	recordFiles         = 20
	recordLines         = 24
	recordPCDataCount   = 28
	recordUnit          = 32
	recordStartLine     = 36
	recordFuncDataCount = 43
	recordPCData        = 44
)

// Places in those lists, as in internal/abi.
const (
	pcDataUnsafePoints    = 0
	pcDataLiveArguments   = 3
	funcDataArguments     = 5
	funcDataLiveArguments = 6
)

// The runtime finds a record through a table of buckets.
const (
	bucketSize         = 20
	bucketsPerFunction = 16
)

var littleEndian = binary.LittleEndian

// tables are what Go's runtime knows of each function. They lie in memory, and are changed there.
type tables struct {
	memory     []byte
	moduleData []byte
}

func findTables(memory []byte) (tables, error) {
	start := bytes.Index(memory, []byte(tablesMagic))
	if start >= 0 {
		// moduledata begins with the header's address, and that of the names, which the header has too.
		names := uint64(start) + littleEndian.Uint64(memory[start+32:])
		if at := bytes.Index(memory, littleEndian.AppendUint64(littleEndian.AppendUint64(nil, uint64(start)), names)); at >= 0 {
			return tables{memory, memory[at:]}, nil
		}
	}
	return tables{}, errors.New("the module has no function tables of a known layout")
}

// word returns one of moduledata's addresses or lengths.
func (t tables) word(field int) int {
	return int(littleEndian.Uint64(t.moduleData[field:]))
}

// slice returns the entries of one of moduledata's slices.
func (t tables) slice(field, entrySize int) []byte {
	return t.memory[t.word(field):][:t.word(field+8)*entrySize]
}

// records returns each function's record, in the order of the code section. Each runs on into the next.
func (t tables) records() (records [][]byte) {
	for index := t.slice(moduleIndex, 8); len(index) > 8; index = index[8:] { // The last entry only marks the end.
		records = append(records, t.slice(moduleRecords, 1)[littleEndian.Uint32(index[4:]):])
	}
	return records
}

func (t tables) name(record []byte) string {
	name, _, _ := bytes.Cut(t.slice(moduleNames, 1)[littleEndian.Uint32(record[recordName:]):], []byte{0})
	return string(name)
}

// thin blanks what only the trace of a crash would print: files, lines and arguments.
// It blanks the unsafe points too, as nothing in a browser is interrupted.
func (t tables) thin() {
	old := bytes.Clone(t.slice(modulePCValues, 1))
	kept, moved := []byte{0}, map[uint32]uint32{0: 0} // The offset 0 means that there is no table.
	keep := func(field []byte) {
		offset := littleEndian.Uint32(field)
		if _, done := moved[offset]; !done {
			moved[offset], kept = uint32(len(kept)), append(kept, pcValues(old[offset:])...)
		}
		littleEndian.PutUint32(field, moved[offset])
	}
	for _, record := range t.records() {
		for _, field := range []int{recordFiles, recordLines, recordUnit, recordStartLine} {
			clear(record[field:][:4])
		}
		keep(record[recordFrameSizes:])
		list := record[recordPCData:]
		for i := range littleEndian.Uint32(record[recordPCDataCount:]) {
			if i == pcDataUnsafePoints || i == pcDataLiveArguments {
				clear(list[:4])
			}
			keep(list)
			list = list[4:]
		}
		for i := range int(record[recordFuncDataCount]) {
			if i == funcDataArguments || i == funcDataLiveArguments {
				littleEndian.PutUint32(list[4*i:], ^uint32(0))
			}
		}
	}
	clear(t.slice(moduleUnits, 4))
	clear(t.slice(moduleFiles, 1))
	clear(t.slice(modulePCValues, 1))
	copy(t.slice(modulePCValues, 1), kept)

	// A function is looked up by its start alone, so only the first of its buckets is ever read.
	buckets := t.memory[t.word(moduleBuckets):]
	for i := range len(t.records()) - 1 {
		clear(buckets[i*bucketsPerFunction*bucketSize:][bucketSize : bucketsPerFunction*bucketSize])
	}
}

// unnamed is spelt as a method, because the runtime takes the name apart when one is called on a nil pointer.
const unnamed = "some.(*Type).function"

// forgetNames blanks the names of functions, but for those of runtime and reflect, which the runtime goes by.
// The rest show only in the trace of a crash.
func (t tables) forgetNames() {
	offset, room := 0, 0
	for name := range bytes.SplitSeq(bytes.Clone(t.slice(moduleNames, 1)), []byte{0}) {
		if !bytes.HasPrefix(name, []byte("runtime.")) && !bytes.HasPrefix(name, []byte("reflect.")) {
			clear(t.slice(moduleNames, 1)[offset:][:len(name)])
			if len(name) >= len(unnamed) {
				room = offset
			}
		}
		offset += len(name) + 1
	}
	copy(t.slice(moduleNames, 1)[room:], unnamed)
	for _, record := range t.records() {
		if t.name(record) == "" {
			littleEndian.PutUint32(record[recordName:], uint32(room))
		}
	}
}

// pcValues returns the table that data begins with: pairs of numbers, until a later pair begins with 0.
func pcValues(data []byte) []byte {
	in := &reader{rest: data}
	for first := true; in.number() != 0 || first; first = false {
		in.number()
	}
	return data[:len(data)-len(in.rest)]
}
