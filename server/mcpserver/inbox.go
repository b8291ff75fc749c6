package mcpserver

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/askform/askform/internal/inbox"
	"github.com/askform/askform/internal/toolcall"
	"github.com/askform/askform/validator"
)

// defaultWait is within the minute after which the strictest clients give up.
const defaultWait = 45 * time.Second

// inbox is [Options].Inbox with the methods that its package leaves out.
func (s *server) inbox() *inbox.Inbox {
	return (*inbox.Inbox)(s.Inbox)
}

func (s *server) askInBrowser(ctx context.Context, a *asking) (*mcp.CallToolResult, error) {
	q := inbox.Question{Form: a.args.Document("form"), Answers: a.args.Document("answers"), Message: a.message}
	q.Folder = a.folder
	if len(a.Results) > 0 {
		q.Answers = toolcall.JSON(a.unanswered("").SoFar)
	}
	if client := a.req.ClientInfo(); client != nil {
		q.Agent = cmp.Or(a.form.Whole().Agent, client.Title, client.Name)
	}
	a.elsewhere = otherSurfaces
	id, err := s.inbox().Ask(q)
	if err != nil {
		return a.failed("error", err.Error()), nil
	}
	result, err := s.await(ctx, a.req, id)
	if err != nil || ctx.Err() != nil {
		// The client will never have the id, so nobody could collect an answer.
		_, _ = s.inbox().Cancel(id)
	}
	if err != nil {
		return a.failed("error", err.Error()), nil
	}
	return s.withPictures(a.req, respond(result), result.Responses, id), nil
}

func (s *server) wait(ctx context.Context, r *request) (*mcp.CallToolResult, error) {
	req, args := r.CallToolRequest, r.args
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
		result.Result, err = s.inbox().CancelQuestion(id)
		result = conclude(result.Result)
	} else {
		result, err = s.await(ctx, req, id)
	}
	switch {
	case errors.Is(err, inbox.ErrNotFound):
		const message = "must be one that elicitation_ask gave"
		return nil, &toolcall.Fault{Argument: "request_id", Code: validator.CodeNotAnOption, Message: message}
	case err != nil:
		result = outcome{
			Result: validator.Result{Status: validator.Unanswered, RequestID: id}, Action: "error", Error: err.Error(),
			Next: "There is no answer yet. Tell the person of the error, and once it is mended, wait again.",
		}
	}
	return s.withPictures(req, respond(result), result.Responses, id), nil
}

// await ends a known host's long wait early once no tab is open, since its person
// would be left looking at a spinner.
func (s *server) await(ctx context.Context, req *mcp.CallToolRequest, id string) (outcome, error) {
	h := hostOf(req)
	limit := cmp.Or(s.Wait, h.LongestCall, defaultWait)
	waiting, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	defer keepAlive(waiting, req)()
	if h.Known || h.LongestCall > 0 {
		limit = min(limit, defaultWait)
	}
	for {
		spell, stop := context.WithTimeout(waiting, limit)
		result, err := s.inbox().Wait(spell, id)
		stop()
		out := conclude(result).offeringRevision(id)
		if err != nil || result.Status != validator.Pending {
			return out, err
		}
		if !s.inbox().HasTab(ctx) {
			const unseen = "The form is in the inbox, but no browser shows it: tell the person to run `askform inbox`. "
			out.Next = unseen + out.Next
			return out, nil
		}
		if waiting.Err() != nil {
			out.Next = "The form is waiting in the person's browser. " + out.Next
			return out, nil
		}
	}
}
