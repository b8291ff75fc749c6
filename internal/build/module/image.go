package module

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
)

const pageSize = 1 << 16

// An image is the state of a module that has run as far as its first sleep: see wasm/prepare.go.
// A browser that begins there neither runs nor compiles any package's init.
//
// So every instance has the same seeds for its maps. The validator's limits on the size of an
// object bound what keys that collide could cost.
type image struct {
	memory  []byte
	globals []constant
}

// The runtime fills what it frees with a pattern if this setting is not 0. The value is one that can
// be found in memory afterwards, to turn the setting off.
const (
	clobberFree = 0x5ca1ab1e
	freed       = "\xef\xbe\xad\xde\xef\xbe\xad\xde"
)

// startFromImage returns a module with the linker's code, and the memory of its image.
func startFromImage(module []byte) ([]byte, error) {
	s, err := readSections(module)
	if err != nil {
		return nil, err
	}
	linked, err := readMemory(s[dataSection])
	if err != nil {
		return nil, err
	}
	im, err := takeImage(s)
	if err != nil {
		return nil, fmt.Errorf("running the module to take its image: %w", err)
	}
	err = errors.Join(im.sweep(len(linked)), im.install(&s))
	return s.bytes(), err
}

// takeImage runs a module.
func takeImage(s sections) (image, error) {
	types := &reader{rest: s[globalSection]}
	globals := make([]constant, types.number())
	for i := range globals {
		types.take(2) // Its type, and that it may change.
		globals[i] = types.constant()
		const aGlobal = 3
		s.add(exportSection, appendNumber(append(appendSized(nil, []byte(strconv.Itoa(i))), aGlobal), i))
	}

	ctx := context.Background()
	engine := wazero.NewRuntimeWithConfig(ctx, wazero.NewRuntimeConfigInterpreter())
	defer engine.Close(ctx) //nolint:errcheck // It holds only memory.
	compiled, err := engine.CompileModule(ctx, s.bytes())
	if err != nil {
		return image{}, err
	}
	var h host
	imports := engine.NewHostModuleBuilder("gojs")
	for _, f := range compiled.ImportedFunctions() {
		_, name, _ := f.Import()
		serve := func(_ context.Context, m api.Module, sp uint32) { h.serve(name, memoryOf(m), sp) }
		imports.NewFunctionBuilder().WithFunc(serve).Export(name)
	}
	if _, err := imports.Instantiate(ctx); err != nil {
		return image{}, err
	}
	m, err := engine.InstantiateModule(ctx, compiled, wazero.NewModuleConfig())
	if err != nil {
		return image{}, err
	}
	argv := writeEnvironment(memoryOf(m), fmt.Sprint("GODEBUG=clobberfree=", clobberFree))
	if _, err := m.ExportedFunction("run").Call(ctx, 1, argv); err != nil {
		return image{}, fmt.Errorf("%w\n%s", err, h.printed)
	}
	if err := h.checkAsleep(); err != nil {
		return image{}, err
	}
	for i := range globals {
		globals[i].value = int64(m.ExportedGlobal(strconv.Itoa(i)).Get())
	}
	return image{bytes.Clone(memoryOf(m)), globals}, types.err
}

func memoryOf(m api.Module) []byte {
	memory, _ := m.Memory().Read(0, m.Memory().Size())
	return memory
}

// sweep blanks the garbage, so that it is not downloaded, and turns clobberfree off. Both lie
// beyond the memory that the linker has filled, which ends at linked.
func (im image) sweep(linked int) error {
	written := im.memory[linked&^7:]
	for word := range slices.Chunk(written, len(freed)) {
		if string(word) == freed {
			clear(word)
		}
	}
	setting := littleEndian.AppendUint32(nil, clobberFree)
	at, count := bytes.Index(written, setting), bytes.Count(written, setting)
	if count != 1 {
		return fmt.Errorf("the runtime's clobberfree setting was found %d times, not once", count)
	}
	clear(written[at:][:len(setting)])
	return nil
}

// install makes a module begin from the image. The script calls "run" as ever, which now resumes.
func (im image) install(s *sections) error {
	s[dataSection] = writeMemory(im.memory)
	s[memorySection] = appendNumber([]byte{1, 0}, len(im.memory)/pageSize) // One memory, with no maximum.

	s[globalSection] = appendNumber(nil, len(im.globals))
	for _, value := range im.globals {
		kind := map[byte]byte{i32Const: i32, i64Const: i64}[value.op]
		s[globalSection] = appendConstant(append(s[globalSection], kind, 1), value)
	}

	exports := &reader{rest: s[exportSection]}
	s[exportSection] = nil
	resumes := false
	for range exports.number() {
		name, kind, index := string(exports.sized()), exports.byte(), exports.number()
		names := []string{name}
		switch name {
		case "run":
			names = nil
		case "resume":
			names, resumes = append(names, "run"), true
		}
		for _, name := range names {
			s.add(exportSection, appendNumber(append(appendSized(nil, []byte(name)), kind), index))
		}
	}
	if !resumes {
		return errors.New("the module does not export resume")
	}
	return exports.err
}
