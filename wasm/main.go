//go:build js && wasm

// Command wasm is the WebAssembly module. One instance serves every form on a
// page, through the few functions that it hands to the script.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"runtime/debug"
	"syscall/js"

	"github.com/askform/askform/validator"
)

// version is set by the build. The script refuses a module of any other.
var version string

func main() {
	// A collection stops the page. This keeps the first from the first form, and the rest rare.
	debug.SetGCPercent(300)
	prepare()
	js.Global().Call("ready", map[string]any{
		"validate":     export(validate),
		"toolResults":  export(toolResults),
		"import":       export(importRequest),
		"replyTo":      export(replyTo),
		"open":         export(open),
		"draw":         export(draw),
		"digest":       export(digestOf),
		"judge":        export(judge),
		"close":        export(closeForm),
		"playRead":     export(playRead),
		"playPortable": export(playPortable),
		"playEdit":     export(playEdit),
		"playShow":     export(playShow),
		"playReply":    export(playReply),
		"playEmbed":    export(playEmbed),
		"soFar":        export(soFar),
		"record":       export(recordOf),
	}, version)
	select {}
}

// export makes a function callable from the script, which gets {value} or
// {error}, the latter with any verdict's JSON as {result}. A panic is an error too,
// so that one form cannot stop the others.
func export(f func(args []js.Value) (any, error)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) (outcome any) {
		defer func() {
			if cause := recover(); cause != nil {
				outcome = map[string]any{"error": fmt.Sprint("internal error: ", cause)}
			}
		}()
		value, err := f(args)
		if bad, ok := errors.AsType[*validator.Error](err); ok {
			result, _ := json.Marshal(bad.Result)
			return map[string]any{"error": err.Error(), "result": string(result)}
		} else if err != nil {
			return map[string]any{"error": err.Error()}
		}
		return map[string]any{"value": value}
	})
}
