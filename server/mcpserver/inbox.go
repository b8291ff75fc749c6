package mcpserver

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/askform/askform/server/inbox"
	"github.com/askform/askform/server/internal/call"
	"github.com/askform/askform/validator"
)

// defaultWait is within the minute after which the strictest clients give up.
const defaultWait = 45 * time.Second

func (s *server) askInBrowser(ctx context.Context, req *mcp.CallToolRequest, args call.Arguments, d *dialog) (*mcp.CallToolResult, error) {
	q := inbox.Question{Form: args.Document("form"), Answers: args.Document("answers"), Message: d.message}
	if client := req.ClientInfo(); client != nil {
		q.Agent = cmp.Or(d.form.Whole().Agent, client.Title, client.Name)
	}
	id, err := s.Inbox.Ask(q)
	if err != nil {
		return d.failed("error", err.Error()), nil
	}
	result, err := s.await(ctx, req, id)
	if err != nil || ctx.Err() != nil {
		// The client will never have the id, so nobody could collect an answer.
		_ = s.Inbox.Cancel(id)
	}
	if err != nil {
		return d.failed("error", err.Error()), nil
	}
	return respond(result), nil
}

func (s *server) wait(ctx context.Context, req *mcp.CallToolRequest, args call.Arguments) (*mcp.CallToolResult, error) {
	id, err := args.Text("request_id")
	if err != nil {
		return nil, err
	}
	action, err := args.Choice("action", "wait", "cancel")
	if err != nil {
		return nil, err
	}
	var result outcome
	if action == "cancel" {
		result.Result, err = s.Inbox.CancelQuestion(id)
		result = conclude(result.Result, nil)
	} else {
		result, err = s.await(ctx, req, id)
	}
	switch {
	case errors.Is(err, inbox.ErrNotFound):
		return nil, &call.Fault{Argument: "request_id", Code: validator.CodeNotAnOption, Message: "must be one that elicitation_ask gave"}
	case err != nil:
		result = outcome{
			Result: validator.Result{Status: validator.Unanswered, RequestID: id}, Action: "error", Error: err.Error(),
			Next: "There is no answer yet. Tell the person of the error, and once it is mended, wait again.",
		}
	}
	return respond(result), nil
}

func (s *server) await(ctx context.Context, req *mcp.CallToolRequest, id string) (outcome, error) {
	ctx, cancel := context.WithTimeout(ctx, cmp.Or(s.Wait, defaultWait))
	defer cancel()
	defer keepAlive(ctx, req)()
	result, err := s.Inbox.Wait(ctx, id)
	return conclude(result, nil), err
}
