package surface

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/surface/agui"
	"github.com/askform/askform/internal/surface/askuser"
	"github.com/askform/askform/internal/surface/elicit"
	"github.com/askform/askform/internal/surface/fromschema"
	"github.com/askform/askform/internal/surface/lenientjson"
	"github.com/askform/askform/schema"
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

// withSchema is a protocol whose questions come from JSON Schemas.
type withSchema interface {
	Properties() []*fromschema.Property
}

// Import reads the input of a question tool (AskUserQuestion, or that of Codex,
// Gemini CLI, kaboo or opencode); an MCP or ACP elicitation request, as its params or
// the whole JSON-RPC message; or an AG-UI RUN_FINISHED event, or one of its interrupts.
// The error names any key that a form cannot honour. A reference is followed only
// within its own schema.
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
	if r, ok := p.(withSchema); ok {
		if err := fromschema.CheckRules(r.Properties()); err != nil {
			return nil, fmt.Errorf("the request's schema: %w", err)
		}
	}
	return &Request{form: form, protocol: p}, nil
}

// unwrapRequest takes off what a JSON-RPC message, an input_required result with
// one request, a tool call or a hook's input puts around a request.
func unwrapRequest(value any) schema.Object {
	object, _ := value.(schema.Object)
	if agui.Is(object) || object.Has("questions") { // A "result" or "input" is then the request's own.
		return object
	}
	if requests, ok := object.Get("inputRequests").(schema.Object); ok && len(requests) == 1 {
		return unwrapRequest(requests[0].Value)
	}
	for _, key := range []string{"params", "result", "tool_input", "input", "arguments"} {
		if inner, ok := lenientjson.Object(object.Get(key)); ok {
			return unwrapRequest(inner)
		}
	}
	return object
}

func importProtocol(request schema.Object) (protocol, error) {
	switch {
	case agui.Is(request):
		return agui.Import(request)
	case request.Has("questions") && !request.Has("requestedSchema"):
		return askuser.Import(request)
	case request.Has("requestedSchema") || request.Has("mode"):
		return elicit.Import(request)
	}
	return nil, errors.New(`expected a question tool's input, with "questions"; ` +
		`an elicitation request, with "requestedSchema"; or an AG-UI RUN_FINISHED event or interrupt`)
}

// dropBadDefaults lets a request through whose default breaks its own rules: in
// JSON Schema a default is only a remark.
func dropBadDefaults(definition schema.Object, problems []validator.Problem) (dropped bool) {
	fields := definition.Get("fields").([]any)
	for _, problem := range problems {
		if path := strings.Split(problem.Path, "/"); len(path) > 3 && path[3] == "default" {
			at, _ := strconv.Atoi(path[2])
			isDefault := func(m schema.Member) bool { return m.Key == "default" }
			fields[at] = slices.DeleteFunc(slices.Clone(fields[at].(schema.Object)), isDefault)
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

// CheckExpiry returns an error once it is too late to answer the request, so that
// nobody need be asked in vain. Only AG-UI interrupts expire.
func (r *Request) CheckExpiry() error {
	if run, ok := r.protocol.(*agui.Request); ok {
		return run.CheckExpiry()
	}
	return nil
}

// Reply converts the verdict on a reply to [Request.Form] into the JSON that the
// request's protocol answers with. No answer becomes a cancel, or for a question
// tool an empty set of answers. If the verdict is invalid, the request's own schema
// refuses the answers, or the request has expired, the error is a [*validator.Error]
// that keeps what the person gave.
func (r *Request) Reply(verdict validator.Result) (string, error) {
	if err := r.CheckExpiry(); err != nil {
		return "", fromschema.Refuse(validator.Result{
			Status: validator.Invalid, Stage: validator.StageAnswers,
			Problems: []string{err.Error()}, Errors: []validator.Problem{{Code: validator.CodeExpired, Message: err.Error()}},
		}, verdict)
	}
	if verdict.Status == validator.Invalid {
		return "", &validator.Error{Result: verdict}
	}
	reply, err := r.protocol.Reply(verdict)
	if err != nil {
		return "", err
	}
	return schema.FormatJSON(reply), nil
}
