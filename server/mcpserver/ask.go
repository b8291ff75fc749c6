package mcpserver

import (
	"context"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/askform/askform/internal/hosts"
	"github.com/askform/askform/internal/inbox/uploads"
	"github.com/askform/askform/internal/toolcall"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface"
	"github.com/askform/askform/validator"
)

const otherSurfaces = "ask with elicitation_render_widget if the host has widgets, else with elicitation_render_form"

// asking is one call of elicitation_ask.
type asking struct {
	req     *mcp.CallToolRequest
	args    toolcall.Arguments
	host    hosts.Host
	form    *validator.Form // before any dialog
	message string
	folder  string // as [request.folder] gives it
	wish    hosts.Wish
	// elsewhere says where to ask, if this call gets no answer.
	elsewhere string

	rounds
}

func (s *server) ask(ctx context.Context, r *request) (*mcp.CallToolResult, error) {
	req := r.CallToolRequest
	form, message, err := s.open(ctx, r)
	if err != nil {
		return nil, err
	}
	wish, err := r.args.Choice("surface", string(hosts.Any), string(hosts.Native), string(hosts.Browser))
	if err != nil {
		return nil, err
	}
	if len(form.Definition().Questions) == 0 {
		const message = "leaves nothing to ask: pass it to elicitation_collect_response"
		return nil, &toolcall.Fault{Argument: "answers", Code: validator.CodeConflict, Message: message}
	}
	if s.isLocal(req) { // What is typed in a dialog comes from the person, and not from the model.
		form = form.WithPaths(uploads.Anywhere(r.folder()))
	}
	a := &asking{
		req: req, args: r.args, host: hostOf(req), form: form, message: message,
		folder: r.folder(), wish: hosts.Wish(wish), elsewhere: otherSurfaces,
	}
	a.rounds = rounds{FormID: form.Whole().ID, Basic: a.host.Basic, Roots: r.roots}
	if s.Inbox != nil {
		a.elsewhere = `call elicitation_ask again with surface "browser", or ` + otherSurfaces
	}
	if req.Params.RequestState != "" && canElicit(req) {
		return s.route(ctx, a, hosts.Resuming)
	}
	return s.route(ctx, a, hosts.Beginning)
}

func canElicit(req *mcp.CallToolRequest) bool {
	capabilities := req.ClientCapabilities()
	if capabilities == nil || capabilities.Elicitation == nil {
		return false
	}
	return capabilities.Elicitation.Form != nil || capabilities.Elicitation.URL == nil
}

func hostOf(req *mcp.CallToolRequest) hosts.Host {
	if client := req.ClientInfo(); client != nil {
		return hosts.Named(client.Name)
	}
	return hosts.Host{}
}

// rest is the form after every dialog so far.
func (a *asking) rest() *validator.Form {
	form := a.form
	for _, result := range a.Results {
		if after, err := surface.After(form, result, surface.Dialog); err == nil {
			form = after
		}
	}
	return form
}

// unanswered keeps the good answers of earlier rounds.
func (a *asking) unanswered(action string) outcome {
	result := a.rest().Judge(schema.Reply{Action: schema.Cancel})
	result.Status, result.Summary = validator.Unanswered, ""
	dropWithheldQuotes(result.Accepted)
	return outcome{Result: result, SoFar: soFar(result), Action: action}
}

func (a *asking) failed(action, cause string) *mcp.CallToolResult {
	out := a.unanswered(action)
	out.Error, out.Next = cause, "There is no answer: "+a.elsewhere+"."
	return respond(out.keepingAccepted())
}
