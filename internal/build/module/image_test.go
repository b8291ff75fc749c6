package module

import (
	"bytes"
	"strings"
	"testing"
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

func TestTheBuildIsReproducibleAndKeepsTheLinkersCode(t *testing.T) {
	t.Chdir("../../..")
	linked := must(link("test"))(t)
	built := must(startFromImage(linked))(t)
	if again := must(startFromImage(must(link("test"))(t)))(t); !bytes.Equal(built, again) {
		t.Error("two builds differ")
	}
	const codeSection = 10
	if !bytes.Equal(must(readSections(built))(t)[codeSection], must(readSections(linked))(t)[codeSection]) {
		t.Error("the code is not the linker's")
	}
	if !bytes.Contains(built, []byte("validator.(*Form).Judge")) {
		t.Error("the trace of a crash could name no function")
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
