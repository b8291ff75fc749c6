package mcpserver

import (
	"context"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/askform/askform/server/internal/call"
	"github.com/askform/askform/validator"
)

// roundTripVersion is the first protocol in which the client calls again with the
// result, and the server sends no request.
const roundTripVersion = "2026-07-28"

func (s *server) ask(ctx context.Context, req *mcp.CallToolRequest, args call.Arguments) (*mcp.CallToolResult, error) {
	form, message, err := s.open(args)
	if err != nil {
		return nil, err
	}
	where, err := args.Choice("surface", "auto", "native", "browser")
	if err != nil {
		return nil, err
	}
	d := &dialog{FormID: form.Whole().ID, Basic: isCodex(req), form: form, message: message, elsewhere: otherSurfaces}
	inBrowser := where == "browser" || where == "auto" && !canElicit(req)
	if s.Inbox != nil && !inBrowser {
		d.elsewhere = `call elicitation_ask again with surface "browser", or ` + otherSurfaces
	}
	switch {
	case len(form.Definition().Questions) == 0:
		return nil, &call.Fault{Argument: "answers", Code: validator.CodeConflict, Message: "leaves nothing to ask: pass it to elicitation_collect_response"}
	case inBrowser && s.Inbox != nil:
		return s.askInBrowser(ctx, req, args, d)
	case where == "browser":
		return d.failed("unsupported", "this server has no inbox, which needs askform mcp on the person's own machine"), nil
	case !canElicit(req):
		return d.failed("unsupported", "the client cannot show a form dialog over this connection"), nil
	case req.ProtocolVersion() >= roundTripVersion:
		return d.roundTrip(req)
	}
	defer keepAlive(ctx, req)()
	for {
		params, err := d.next(req.ProtocolVersion())
		if err != nil {
			return nil, err
		}
		result, err := elicitUnchecked(ctx, req.Session, params)
		if err != nil {
			return d.failed("error", err.Error()), nil
		}
		if end := d.take(result); end != nil {
			return end, nil
		}
	}
}

func canElicit(req *mcp.CallToolRequest) bool {
	capabilities := req.ClientCapabilities()
	return capabilities != nil && capabilities.Elicitation != nil && (capabilities.Elicitation.Form != nil || capabilities.Elicitation.URL == nil)
}

// isCodex knows a client that turns a form with a number or a list into yes or no.
func isCodex(req *mcp.CallToolRequest) bool {
	client := req.ClientInfo()
	return client != nil && strings.Contains(strings.ToLower(client.Name), "codex")
}
