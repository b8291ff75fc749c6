package mcpserver

import (
	"encoding/base64"
	"encoding/json"
	"math"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/server/internal/call"
	"github.com/askform/askform/surface"
	"github.com/askform/askform/validator"
)

const (
	maxDialogs = 3
	// tooQuick is less than anyone needs to read a form and dismiss it.
	tooQuick = time.Second
	inputKey = "form"
)

const otherSurfaces = "ask with elicitation_render_widget if the host has widgets, else with elicitation_render_form"

// dialog is the course of one ask. Between round trips the client holds it,
// unsigned: it has only what that client has sent, which is judged anew each time.
type dialog struct {
	FormID  string
	Results []json.RawMessage
	Asked   time.Time
	Basic   bool

	form    *validator.Form // before the first result
	message string
	// elsewhere says where to ask, if this dialog gets no answer.
	elsewhere string
}

// roundTrip takes a result only beside the state that asked for it.
func (d *dialog) roundTrip(req *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	if req.Params.RequestState != "" {
		state, err := base64.RawURLEncoding.DecodeString(req.Params.RequestState)
		held := *d
		held.FormID = ""
		if err != nil || json.Unmarshal(state, &held) != nil || held.FormID != d.FormID {
			return d.failed("error", "the client's requestState is damaged, or is that of another form"), nil
		}
		*d = held
		result, ok := req.Params.InputResponses[inputKey].(*mcp.ElicitResult)
		if !ok {
			return d.failed("error", "the client came back without the dialog's result"), nil
		}
		if end := d.take(result); end != nil {
			return end, nil
		}
	}
	params, err := d.next(req.ProtocolVersion())
	return &mcp.CallToolResult{
		InputRequests: mcp.InputRequestMap{inputKey: params},
		RequestState:  base64.RawURLEncoding.EncodeToString(call.JSON(d)),
	}, err
}

// rest is the form after every result so far.
func (d *dialog) rest() *validator.Form {
	form := d.form
	for _, result := range d.Results {
		if after, err := surface.After(form, result, surface.Elicit); err == nil {
			form = after
		}
	}
	return form
}

func (d *dialog) next(version string) (*mcp.ElicitParams, error) {
	options := surface.Options{Message: d.message, Basic: d.Basic}
	if version < "2025-11-25" {
		options.Protocol = "2025-06-18"
	}
	if len(d.Results) > 0 {
		options.Message = d.form.Whole().Title + "\n\nYour other answers are kept. These are still open."
	}
	payload, err := surface.Render(d.rest(), surface.Elicit, options)
	if err != nil {
		return nil, err
	}
	// A raw schema keeps its order.
	params := &mcp.ElicitParams{RequestedSchema: &json.RawMessage{}}
	d.Asked = time.Now()
	return params, json.Unmarshal([]byte(payload), params)
}

// take returns the tool's result, or nil if the form is to be asked again.
func (d *dialog) take(result *mcp.ElicitResult) *mcp.CallToolResult {
	for name, value := range result.Content {
		// The SDK has read it as a double, so its last digits may be nobody's.
		if n, ok := value.(float64); ok && math.Abs(n) >= 1<<53 {
			result.Content[name], d.Basic = "a number too long for that field", true
		}
	}
	d.Results = append(d.Results, call.JSON(map[string]any{"action": result.Action, "content": result.Content}))
	form := d.rest()
	out := conclude(form.Judge(), func() *validator.Form { return form })
	out.Action = result.Action
	switch {
	case out.Status == validator.Invalid && result.Action != string(schema.Accept):
		return d.failed("error", "the client's action is not accept, decline or cancel")
	case out.Reask != nil && len(d.Results) < maxDialogs:
		return nil
	case out.Status == validator.Unanswered:
		out.Next = "The client accepted with nothing in it, which is no answer and no approval: " + d.elsewhere + "."
	case out.Status == validator.Declined, out.Status == validator.Cancelled:
		if out.Responses = (schema.Object{}); time.Since(d.Asked) < tooQuick {
			out.Next = "The client closed the form at once, so the person probably never saw it. That is no answer and no approval: " + d.elsewhere + "."
		} else {
			out.Next += " Some clients do this unseen: if the person saw no form, " + d.elsewhere + "."
		}
	}
	return respond(out.keepingAccepted())
}

// failed keeps the good answers of earlier rounds.
func (d *dialog) failed(action, cause string) *mcp.CallToolResult {
	result := d.rest().Judge(schema.Reply{Action: schema.Cancel})
	result.Status = validator.Unanswered
	return respond(outcome{Result: result, SoFar: soFar(result), Action: action, Error: cause, Next: "There is no answer: " + d.elsewhere + "."}.keepingAccepted())
}

func (o outcome) keepingAccepted() outcome {
	if o.SoFar != nil && o.Status != validator.Invalid {
		o.Next += " Pass `so_far` as `answers`, so that nothing is asked twice."
	}
	return o
}
