//go:build js && wasm

package main

import (
	"encoding/json"
	"runtime"
	"strings"
	"syscall/js"
	"time"

	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/validator"
)

// heldValues is set by the build: the paths of the script's values that the inits look up.
var heldValues string

// held keeps the script from reusing their numbers.
var held []js.Value

// prepare is run by the build, as far as its sleep, and a browser begins from the memory that it
// leaves. So nothing before the sleep may touch the page or the date. See internal/build/module.
func prepare() {
	warmUp()
	runtime.GC()
	time.Sleep(time.Millisecond)

	for path := range strings.FieldsFuncSeq(heldValues, func(r rune) bool { return r == ',' }) {
		value := js.Global()
		for key := range strings.SplitSeq(path, ".") {
			value = value.Get(key)
		}
		held = append(held, value)
	}
}

// warmUp has the packages make what they make once: the rules for a definition, and the catalogue.
func warmUp() {
	form, err := validator.Compile([]byte(`{"title": "A", "fields": [{"id": "a", "type": "text_input", "text": "A"}]}`))
	if err != nil {
		panic(err)
	}
	session.Judge(form, session.Draft{})
	_, _ = json.Marshal(form.Judge())
}
