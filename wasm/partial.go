//go:build js && wasm

package main

import (
	"syscall/js"

	"github.com/askform/askform/internal/partial"
	"github.com/askform/askform/schema"
)

// soFar takes the text of a form that is still being written, and returns the JSON of what can be drawn.
func soFar(args []js.Value) (any, error) {
	drawable := partial.SoFar(args[0].String())
	return schema.FormatJSON(schema.Object{
		{Key: "form", Value: schema.FormatJSON(drawable.Form)},
		{Key: "title", Value: drawable.Title},
		{Key: "questions", Value: drawable.Questions},
	}), nil
}
