//go:build js && wasm

package main

import (
	"encoding/json"
	"errors"
	"syscall/js"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface"
	"github.com/askform/askform/validator"
)

// validate takes a form, a reply or undefined, and the reply's surface. It
// returns the Result's JSON.
func validate(args []js.Value) (any, error) {
	result := validator.Result{Success: true, Status: validator.Valid}
	form, err := validator.Compile([]byte(args[0].String()))
	if err == nil && !args[1].IsUndefined() {
		result, err = surface.Validate(form, []byte(args[1].String()), surface.Name(args[2].String()))
	}
	if bad, ok := errors.AsType[*validator.Error](err); ok {
		result = bad.Result
	} else if err != nil {
		return nil, err
	}
	text, err := json.Marshal(result)
	return string(text), err
}

// toolResult takes a form, and a reply or undefined. It returns the JSON of the tool's result, which is
// null for a good form that has no reply yet.
func toolResult(args []js.Value) (any, error) {
	hasReply, reply := !args[1].IsUndefined(), ""
	if hasReply {
		reply = args[1].String()
	}
	output := surface.ToolResult([]byte(args[0].String()), reply)
	if !hasReply && output.Stage != validator.StageDefinition {
		return "null", nil
	}
	text, err := json.Marshal(output)
	return string(text), err
}

// importRequest takes another protocol's request, and returns its form's JSON.
func importRequest(args []js.Value) (any, error) {
	request, err := surface.Import([]byte(args[0].String()))
	if err != nil {
		return nil, err
	}
	if err := request.CheckExpiry(); err != nil {
		return nil, err
	}
	return schema.FormatJSON(request.Form().Whole().Source), nil
}

// replyTo takes a request, a reply to its form and the reply's surface. It
// returns the JSON of the protocol's own reply.
func replyTo(args []js.Value) (any, error) {
	request, err := surface.Import([]byte(args[0].String()))
	if err != nil {
		return nil, err
	}
	result, err := surface.Validate(request.Form(), []byte(args[1].String()), surface.Name(args[2].String()))
	if err != nil {
		return nil, err
	}
	return request.Reply(result)
}
