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

// toolResults takes a reply or undefined, and then the forms. It returns the JSON of the tool's results, with
// null for a good form that has no reply yet.
func toolResults(args []js.Value) (any, error) {
	hasReply, reply := !args[0].IsUndefined(), ""
	if hasReply {
		reply = args[0].String()
	}
	var forms [][]byte
	for _, form := range args[1:] {
		forms = append(forms, []byte(form.String()))
	}
	outputs := make([]*surface.ToolOutput, len(forms))
	for i, output := range surface.ToolResults(forms, reply) {
		if hasReply || output.Stage == validator.StageDefinition {
			outputs[i] = &output
		}
	}
	text, err := json.Marshal(outputs)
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
