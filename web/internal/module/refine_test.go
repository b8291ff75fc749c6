package module

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/imports/wasi_snapshot_preview1"
)

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// output runs a module that was built for WASI, which has the browser's conventions and needs no script.
func output(t *testing.T, module []byte) string {
	t.Helper()
	engine := wazero.NewRuntimeWithConfig(t.Context(), wazero.NewRuntimeConfigInterpreter())
	defer engine.Close(t.Context()) //nolint:errcheck // It holds only memory.
	wasi_snapshot_preview1.MustInstantiate(t.Context(), engine)
	var printed strings.Builder
	if _, err := engine.InstantiateWithConfig(t.Context(), module, wazero.NewModuleConfig().WithStdout(&printed).WithStderr(&printed)); err != nil {
		t.Fatalf("%v\n%s", err, &printed)
	}
	return printed.String()
}

func TestACompactedProgramDoesTheSame(t *testing.T) {
	path := filepath.Join(t.TempDir(), "exercise.wasm")
	build := exec.Command("go", "build", "-o", path, "./testdata/exercise")
	build.Env = append(os.Environ(), "GOOS=wasip1", "GOARCH=wasm")
	if complaints, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, complaints)
	}
	original := must(os.ReadFile(path))(t)
	p := must(readProgram(original))(t)
	codeSize := len(p.sections[codeSection])
	p.compact()

	want := output(t, original)
	if got := output(t, p.sections.bytes()); got != want || !strings.HasSuffix(got, "runtime.main!\n") {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if size := len(p.sections[codeSection]); size > codeSize*9/10 {
		t.Errorf("the code went from %d to %d bytes, so the patterns in shorten.go no longer fit what Go writes", codeSize, size)
	}
}

func TestTheBuildIsReproducible(t *testing.T) {
	t.Chdir("../../..")
	build := func() []byte { return must(refine(must(link("test"))(t)))(t) }
	if first, second := build(), build(); !bytes.Equal(first, second) {
		t.Error("two builds differ")
	}
}

func TestOnlyAPackagesOwnInitsAreLeftOut(t *testing.T) {
	for name, want := range map[string]bool{
		"runtime.init":                  true,
		"unicode.map.init.2":            true,
		"example.com/a/v6.init.10":      true,
		"example.com/a.init.0.func1":    false,
		"example.com/a.init.func1":      false,
		"runtime.(*mheap).init":         false,
		"example.com/a.table.init":      false,
		"a.list[example.com/b.init]":    false,
		"a.(*list[example.com/b]).init": false,
		"runtime.initMetrics":           false,
	} {
		if initName.MatchString(name) != want {
			t.Errorf("%s: want %v", name, want)
		}
	}
}

func TestAnImageMayNotDependOnThePage(t *testing.T) {
	var h host
	h.get(globalNumber, "Date")
	if h.sleeping = true; h.checkAsleep() == nil {
		t.Error("a value that the module would not ask for again was handed over")
	}
	defer func() {
		if cause, _ := recover().(string); !strings.Contains(cause, "valueCall") {
			t.Errorf("a call to the script gave %q", cause)
		}
	}()
	h.serve("syscall/js.valueCall", make([]byte, 64), 0)
}
