package module

import (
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
	s, err := readSections(module)
	if err != nil {
		return nil, err
	}
	functions, err := readFunctions(s[codeSection])
	if err != nil {
		return nil, err
	}
	memory, err := readMemory(s[dataSection])
	if err != nil {
		return nil, err
	}
	t, err := findTables(memory)
	if err != nil {
		return nil, err
	}

	functions = shorten(&s, functions)
	t.thin()
	s[codeSection], s[dataSection] = writeFunctions(functions), writeMemory(memory)

	im, err := takeImage(s)
	if err != nil {
		return nil, fmt.Errorf("running the module to take its image: %w", err)
	}
	if err := im.sweep(t); err != nil {
		return nil, err
	}
	if err := im.install(&s); err != nil {
		return nil, err
	}

	for i, record := range t.records() {
		if initName.MatchString(t.name(record)) {
			functions[i] = function{code: []instruction{{op: unreachable}, {op: end}}}
		}
	}
	s[codeSection] = writeFunctions(functions)
	return s.bytes(), nil
}

// initName matches the functions that set up a package. They have run by the time of the image, and
// cannot be called again. A method named init has a receiver before it, and a closure has more after it.
var initName = regexp.MustCompile(`^([^\[(]*/)?[^./\[(]+(\.map)?\.init(\.\d+)?$`)
