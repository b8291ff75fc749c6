//go:build js && wasm

package main

import (
	"syscall/js"

	"github.com/askform/askform/internal/record"
	"github.com/askform/askform/validator"
)

// recordOf takes a form, a stored reply and the widget's draft, and returns what [record.Of] does.
func recordOf(args []js.Value) (any, error) {
	form, err := validator.Compile([]byte(args[0].String()))
	if err != nil {
		return nil, err
	}
	return record.Of(form, args[1].String(), args[2].String())
}
