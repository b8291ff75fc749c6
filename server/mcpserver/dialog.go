package mcpserver

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"math"
	"slices"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/askform/askform/internal/hosts"
	"github.com/askform/askform/internal/surface/elicit"
	"github.com/askform/askform/internal/toolcall"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

const (
	// roundTripVersion is the first protocol in which the client calls again with the
	// result, and the server sends no request.
	roundTripVersion = "2026-07-28"
	// maxMistakes is how many dialogs may come back with a problem. A follow-up, or the words for Other, is none.
	maxMistakes = 3
	// tooQuick is less than anyone needs to read a form and dismiss it.
	tooQuick = time.Second
	inputKey = "form"
)

// rounds is the course of a dialog. Between round trips the client holds it. It needs
// no signature: it has only the client's own results, which are judged anew each time,
// so by changing it a client gains nothing that it could not send as a result.
type rounds struct {
	FormID   string
	Results  []json.RawMessage
	Mistakes int
	Asked    time.Time
	Basic    bool
	Roots    []string
}

// roundsIn reads the state that the client has brought back.
func roundsIn(req *mcp.CallToolRequest) (held rounds, err error) {
	state, err := base64.RawURLEncoding.DecodeString(req.Params.RequestState)
	if err == nil {
		err = json.Unmarshal(state, &held)
	}
	return held, err
}

func (s *server) askInDialog(ctx context.Context, a *asking, dialog hosts.Surface) (*mcp.CallToolResult, error) {
	end := a.resume()
	if end != nil {
		return end, nil
	}
	for {
		payload := a.params(a.rest())
		// A hint may take more room than its question.
		if dialog == hosts.InFittingDialog && !a.host.Dialog.Shows(payload) {
			return s.route(ctx, a, hosts.Outgrown)
		}
		params := &mcp.ElicitParams{RequestedSchema: &json.RawMessage{}} // A raw schema keeps its order.
		if err := json.Unmarshal([]byte(payload), params); err != nil {
			return nil, err
		}
		a.Asked = time.Now()
		if a.req.ProtocolVersion() >= roundTripVersion {
			state := base64.RawURLEncoding.EncodeToString(toolcall.JSON(a.rounds))
			return &mcp.CallToolResult{InputRequests: mcp.InputRequestMap{inputKey: params}, RequestState: state}, nil
		}
		stop := keepAlive(ctx, a.req)
		result, err := elicitUnchecked(ctx, a.req.Session, params)
		stop()
		if err != nil {
			return a.failed("error", err.Error()), nil
		}
		end := a.take(result)
		if end != nil {
			return end, nil
		}
	}
}

// resume takes a round trip's result, and only beside the state that asked for it. It
// returns the tool's result, or nil if the form is to be asked.
func (a *asking) resume() *mcp.CallToolResult {
	if a.req.Params.RequestState == "" {
		return nil
	}
	held, err := roundsIn(a.req)
	if err != nil || held.FormID != a.FormID {
		return a.failed("error", "the client's requestState is damaged, or is that of another form")
	}
	a.rounds = held
	if result, ok := a.req.Params.InputResponses[inputKey].(*mcp.ElicitResult); ok {
		return a.take(result)
	}
	return nil
}

// params are those of the next dialog for a form that has an open question.
func (a *asking) params(form *validator.Form) string {
	dialect := elicit.Dialect{
		InRounds: true, Early: a.req.ProtocolVersion() < "2025-11-25",
		Basic: a.Basic, Preselects: a.host.Preselects || !a.host.Known, ShowsValues: a.host.ShowsValues,
	}
	message := a.message
	if len(a.Results) > 0 {
		message = titled(a.form, a.message, words.In(a.form.Whole().Lang).Say("elicit.rest"))
	} else if a.host.Known {
		message = titled(a.form, a.message)
	}
	payload, _ := elicit.Params(form, message, dialect) // Without one it is empty, and no params.
	return a.host.Dialog.Fitted(payload, words.In(a.form.Whole().Lang).Say("elicit.answer"))
}

// take returns the tool's result, or nil if the form is to be asked again.
func (a *asking) take(result *mcp.ElicitResult) *mcp.CallToolResult {
	for name, value := range result.Content {
		// The SDK has read it as a double, so its last digits may be nobody's.
		if n, ok := value.(float64); ok && math.Abs(n) >= 1<<53 {
			result.Content[name], a.Basic = "a number too long for that field", true
		}
	}
	before := a.params(a.rest())
	a.Results = append(a.Results, toolcall.JSON(map[string]any{"action": result.Action, "content": result.Content}))
	form := a.rest()
	if sharesField(before, a.params(form)) {
		a.Mistakes++
	}
	out := conclude(form.Judge()).askingAgain(a.host, form, false)
	out.Action = result.Action
	switch {
	case out.Status == validator.Invalid && result.Action != string(schema.Accept):
		return a.failed("error", "the client's action is not accept, decline or cancel")
	case out.leavesOpen(form) && a.Mistakes < maxMistakes:
		return nil
	case out.Status == validator.Unanswered:
		out.Next = "The dialog came back with nothing chosen, which is no answer and no approval: " + a.elsewhere + "."
	case out.Status == validator.Declined, out.Status == validator.Cancelled:
		out.Responses = schema.Object{}
		if time.Since(a.Asked) < tooQuick {
			out.Next = "The client closed the form at once, so the person probably never saw it. " +
				"That is no answer and no approval: " + a.elsewhere + "."
		} else {
			out.Next += " Some clients do this unseen: if the person saw no form, " + a.elsewhere + "."
		}
	}
	return respond(out.keepingAccepted())
}

// sharesField reports whether a dialog repeats a field of the one before it.
func sharesField(before, after string) bool {
	var first, second struct {
		RequestedSchema struct{ Properties schema.Object }
	}
	// With nothing open there are no params.
	_ = json.Unmarshal([]byte(before), &first)
	_ = json.Unmarshal([]byte(after), &second)
	isRepeated := func(m schema.Member) bool { return second.RequestedSchema.Properties.Has(m.Key) }
	return slices.ContainsFunc(first.RequestedSchema.Properties, isRepeated)
}
