package module

import (
	"errors"
	"fmt"
	"go/version"
	"regexp"
	"runtime"
)

// refinedRelease is the Go whose code and runtime the steps of [refine] are written for. To move
// to another, check the layouts in tables.go and the conventions in shorten.go and host.go.
const refinedRelease = "go1.26"

func canRefine() bool {
	return version.Lang(runtime.Version()) == refinedRelease
}

// refine returns a module that does the same as the linker's, but is smaller and starts sooner.
func refine(module []byte) ([]byte, error) {
	p, err := readProgram(module)
	if err != nil {
		return nil, err
	}
	inits := p.inits()
	p.compact()
	im, err := takeImage(p.sections)
	if err != nil {
		return nil, fmt.Errorf("running the module to take its image: %w", err)
	}
	if err := errors.Join(im.sweep(p.tables), im.install(&p.sections)); err != nil {
		return nil, err
	}
	for _, i := range inits {
		p.functions[i] = function{code: []instruction{{op: unreachable}, {op: end}}}
	}
	p.sections[codeSection] = writeFunctions(p.functions)
	return p.sections.bytes(), nil
}

// program is a module from Go's linker, with its code and its memory taken apart.
type program struct {
	sections  sections
	functions []function
	tables    tables
}

func readProgram(module []byte) (p program, err error) {
	if p.sections, err = readSections(module); err != nil {
		return p, err
	}
	if p.functions, err = readFunctions(p.sections[codeSection]); err != nil {
		return p, err
	}
	memory, err := readMemory(p.sections[dataSection])
	if err != nil {
		return p, err
	}
	p.tables, err = findTables(memory)
	return p, err
}

func (p *program) compact() {
	p.functions = shorten(&p.sections, p.functions)
	p.tables.thin()
	p.tables.forgetNames()
	p.sections[codeSection], p.sections[dataSection] = writeFunctions(p.functions), writeMemory(p.tables.memory)
}

// inits finds the functions that set up a package. They have run by the time of the image, and cannot be called again.
func (p *program) inits() (found []int) {
	for i, record := range p.tables.records() {
		if initName.MatchString(p.tables.name(record)) {
			found = append(found, i)
		}
	}
	return found
}

// initName does not match a method named init, which has a receiver before it, or a closure, which has more after it.
var initName = regexp.MustCompile(`^([^\[(]*/)?[^./\[(]+(\.map)?\.init(\.\d+)?$`)
