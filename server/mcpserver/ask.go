package mcpserver

import (
	"context"
	"slices"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/askform/askform/internal/hosts"
	"github.com/askform/askform/internal/inbox/uploads"
	"github.com/askform/askform/internal/sensitive"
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
	// routed is true if the surface is the server's to choose, by what the host shows.
	routed bool
	// elsewhere says where to ask, if this call gets no answer.
	elsewhere string

	rounds
}

func (s *server) ask(ctx context.Context, r *request) (*mcp.CallToolResult, error) {
	req, args := r.CallToolRequest, r.args
	form, message, err := s.open(ctx, r)
	if err != nil {
		return nil, err
	}
	where, err := args.Choice("surface", "auto", "native", "browser")
	if err != nil {
		return nil, err
	}
	if s.isLocal(req) { // What is typed in a dialog comes from the person, and not from the model.
		form = form.WithPaths(uploads.Anywhere(r.folder()))
	}
	a := &asking{req: req, args: args, host: hostOf(req), form: form, message: message, elsewhere: otherSurfaces}
	a.routed, a.folder = a.isRouted(where), r.folder()
	a.rounds = rounds{FormID: form.Whole().ID, Basic: a.host.Basic, Roots: r.roots}
	if s.Inbox != nil {
		a.elsewhere = `call elicitation_ask again with surface "browser", or ` + otherSurfaces
	}
	switch secret := sensitive.Refuse(form); {
	case secret != nil && (s.Inbox == nil || where == "native"):
		return nil, secret
	case secret != nil:
		return s.askInBrowser(ctx, a)
	case len(form.Definition().Questions) == 0:
		return nil, &toolcall.Fault{Argument: "answers", Code: validator.CodeConflict, Message: "leaves nothing to ask: pass it to elicitation_collect_response"}
	case req.Params.RequestState != "" && canElicit(req):
		return s.askInDialog(ctx, a)
	case where == "auto" && asksForFile(form) && s.reachesBrowser(ctx):
		return s.askInBrowser(ctx, a)
	case a.routed:
		return s.route(ctx, a)
	case s.Inbox != nil && (where == "browser" || where == "auto" && (!canElicit(req) || s.Prefer == Browser && s.reachesBrowser(ctx))):
		return s.askInBrowser(ctx, a)
	case where == "browser":
		return a.failed("unsupported", "this server has no inbox, which needs askform mcp on the person's own machine"), nil
	case !canElicit(req):
		return a.failed("unsupported", "the client cannot show a form dialog over this connection"), nil
	}
	return s.askInDialog(ctx, a)
}

func asksForFile(form *validator.Form) bool {
	return slices.ContainsFunc(form.Definition().Questions, (*schema.Question).TakesFiles)
}

func canElicit(req *mcp.CallToolRequest) bool {
	capabilities := req.ClientCapabilities()
	return capabilities != nil && capabilities.Elicitation != nil && (capabilities.Elicitation.Form != nil || capabilities.Elicitation.URL == nil)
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
