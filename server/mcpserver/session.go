package mcpserver

import (
	"context"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

type paramsKey struct{}

// wireParams leaves out the mode, which 2025-06-18 lacks. The SDK would write "".
type wireParams struct {
	*mcp.ElicitParams
	Mode string `json:"mode,omitzero"`
}

// elicitUnchecked asks without the SDK's own judging, which drops every answer if
// one is bad, and fills in defaults as if the person had. The SDK is given no
// schema, and [sendUnchecked] puts the real request on the wire.
func elicitUnchecked(
	ctx context.Context, session *mcp.ServerSession, params *mcp.ElicitParams,
) (*mcp.ElicitResult, error) {
	return session.Elicit(context.WithValue(ctx, paramsKey{}, params), &mcp.ElicitParams{Mode: "form"})
}

func sendUnchecked(next mcp.MethodHandler) mcp.MethodHandler {
	return func(ctx context.Context, method string, req mcp.Request) (mcp.Result, error) {
		params, _ := ctx.Value(paramsKey{}).(*mcp.ElicitParams)
		if _, isStandIn := req.GetParams().(*mcp.ElicitParams); isStandIn && params != nil {
			session := req.GetSession().(*mcp.ServerSession)
			req = &mcp.ServerRequest[*wireParams]{Session: session, Params: &wireParams{params, params.Mode}}
		}
		return next(ctx, method, req)
	}
}

// keepAlive reports progress until it is stopped, if the client listens for it.
// Clients give up on a call that stays silent, and people take their time.
func keepAlive(ctx context.Context, req *mcp.CallToolRequest) (stop func()) {
	const every = 15 * time.Second
	ctx, stop = context.WithCancel(ctx)
	token := req.Params.GetProgressToken()
	go func() {
		ticker := time.NewTicker(every)
		defer ticker.Stop()
		for count := 1.0; token != nil; count++ {
			select {
			case <-ctx.Done():
				return
			case <-ticker.C:
				const message = "Waiting for the person"
				progress := &mcp.ProgressNotificationParams{ProgressToken: token, Progress: count, Message: message}
				_ = req.Session.NotifyProgress(ctx, progress) // A connection that has failed fails the call too.
			}
		}
	}()
	return stop
}
