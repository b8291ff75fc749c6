package surface

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface/internal/askuser"
	"github.com/askform/askform/surface/internal/elicit"
	"github.com/askform/askform/validator"
)

// Request is another protocol's request for input, as a form.
type Request struct {
	form     *validator.Form
	protocol protocol
}

type protocol interface {
	Form() schema.Object
	Reply(validator.Result) (schema.Object, error)
}

// Import reads an AskUserQuestion input, or an MCP or ACP elicitation request:
// its params, or the whole JSON-RPC message. The error names whatever lies outside
// the protocol's subset of JSON Schema. References are never followed.
func Import(request []byte) (*Request, error) {
	text, err := schema.DecodeText(request)
	if err != nil {
		return nil, err
	}
	value, err := schema.ParseJSON(text)
	if err != nil {
		return nil, err
	}
	p, err := importProtocol(unwrapRequest(value))
	if err != nil {
		return nil, err
	}
	definition := p.Form()
	form, err := validator.Compile([]byte(schema.FormatJSON(definition)))
	if bad, ok := errors.AsType[*validator.Error](err); ok && dropBadDefaults(definition, bad.Result.Errors) {
		form, err = validator.Compile([]byte(schema.FormatJSON(definition)))
	}
	if err != nil {
		return nil, fmt.Errorf("the request makes an %s", err.Error()) // Not a verdict: nobody wrote that form.
	}
	if r, ok := p.(*elicit.Request); ok {
		if err := r.CheckSchema(); err != nil {
			return nil, fmt.Errorf("requestedSchema: %w", err)
		}
	}
	return &Request{form: form, protocol: p}, nil
}

// unwrapRequest takes off what a JSON-RPC message, an input_required result with
// one request, a tool call or a hook's input puts around a request.
func unwrapRequest(value any) schema.Object {
	object, _ := value.(schema.Object)
	if requests, ok := object.Get("inputRequests").(schema.Object); ok && len(requests) == 1 {
		return unwrapRequest(requests[0].Value)
	}
	for _, key := range []string{"params", "result", "tool_input", "input"} {
		if inner, ok := object.Get(key).(schema.Object); ok {
			return unwrapRequest(inner)
		}
	}
	return object
}

func importProtocol(request schema.Object) (protocol, error) {
	switch {
	case request.Has("requestedSchema") || request.Has("mode"):
		return elicit.Import(request)
	case request.Has("questions"):
		return askuser.Import(request)
	}
	return nil, errors.New(`expected an AskUserQuestion input, with "questions", or an elicitation request, with "requestedSchema"`)
}

// dropBadDefaults lets a request through whose default breaks its own rules: in
// JSON Schema a default is only a remark.
func dropBadDefaults(definition schema.Object, problems []validator.Problem) (dropped bool) {
	fields := definition.Get("fields").([]any)
	for _, problem := range problems {
		if path := strings.Split(problem.Path, "/"); len(path) > 3 && path[3] == "default" {
			at, _ := strconv.Atoi(path[2])
			fields[at] = slices.DeleteFunc(slices.Clone(fields[at].(schema.Object)), func(m schema.Member) bool { return m.Key == "default" })
			dropped = true
		}
	}
	return dropped
}

// Form returns the form that asks the request's questions, in their own order.
// Its JSON is the Source of its definition.
func (r *Request) Form() *validator.Form {
	return r.form
}

// Reply converts the verdict on a reply to [Request.Form] into the JSON that the
// request's protocol answers with. No answer becomes a cancel, or for
// AskUserQuestion an empty set of answers. If the verdict is invalid, or the
// request's own schema refuses the answers, the error is a [*validator.Error].
func (r *Request) Reply(verdict validator.Result) (string, error) {
	if verdict.Status == validator.Invalid {
		return "", &validator.Error{Result: verdict}
	}
	reply, err := r.protocol.Reply(verdict)
	if err != nil {
		return "", err
	}
	return schema.FormatJSON(reply), nil
}
