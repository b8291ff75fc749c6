// Package mcpserver gives any MCP client askform's tools, and its MCP App.
package mcpserver

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/askform/askform/internal/built"
	"github.com/askform/askform/internal/toolcall"
	"github.com/askform/askform/server/inbox"
	"github.com/askform/askform/validator"
)

// Options adjust a server. The zero value is ready to use.
type Options struct {
	// Assets is as in [web.Options]. With it, fragments are linked.
	Assets string
	// Notice is for a person who never sees the server's log, such as why Assets is empty. The
	// model is asked to pass it on with the first widget.
	Notice string
	// Inbox, if set, lets elicitation_ask use the person's browser, and adds
	// elicitation_wait. It is for a server on that person's own machine.
	Inbox *inbox.Inbox
	// Wait is how long one call waits on the inbox before it returns pending. By
	// default it is 45 seconds, or hours for a host that is known to hold a call.
	Wait time.Duration
	// Prefer settles where a form is asked when both places can show it whole. By
	// default it is [Terminal].
	Prefer Place
	// ReadFiles lets a form's content and a typed answer name a file under the client's roots or
	// the working folder, and a call one of this machine's templates. A call that comes over HTTP
	// never can. A file's text goes to the person, and never into a tool's result.
	ReadFiles bool
}

type server struct {
	Options
	forms *toolcall.Forms
	seen  *seenForms

	inline      inlineClients
	noticeGiven atomic.Bool
}

// New returns a server to run on any transport. It fails only on bad options.
func New(options Options) (*mcp.Server, error) {
	if !slices.Contains([]Place{"", Terminal, Browser}, options.Prefer) {
		return nil, fmt.Errorf("cannot prefer %.40q: use terminal or browser", options.Prefer)
	}
	s := &server{Options: options, forms: toolcall.NewForms(), seen: newSeenForms()}
	// The lists never change, so no client need listen for that.
	capabilities := &mcp.ServerCapabilities{Tools: &mcp.ToolCapabilities{}, Resources: &mcp.ResourceCapabilities{}}
	capabilities.AddExtension(toolcall.AppsExtension, map[string]any{})
	sdk := mcp.NewServer(
		&mcp.Implementation{Name: "askform", Version: built.Version},
		&mcp.ServerOptions{Instructions: instructions, Capabilities: capabilities},
	)
	appURI, err := s.addApp(sdk)
	if err != nil {
		return nil, err
	}
	sdk.AddSendingMiddleware(sendUnchecked)
	sdk.AddReceivingMiddleware(listByClient)
	for _, t := range s.tools(appURI) {
		sdk.AddTool(t.definition(), s.handler(t))
	}
	return sdk, nil
}

// handler hands the raw arguments to the tool. The SDK's typed tools would judge
// them first, and throw away the good answers with the bad.
func (s *server) handler(t tool) mcp.ToolHandler {
	return func(ctx context.Context, req *mcp.CallToolRequest) (result *mcp.CallToolResult, _ error) {
		raw := req.Params.Arguments
		if len(raw) == 0 || string(raw) == "null" {
			raw = []byte("{}")
		}
		args, err := toolcall.Read(raw, t.argumentNames()...)
		r := &request{CallToolRequest: req, args: args}
		if err == nil && t.arguments.Has("form") {
			result, err = s.settleForm(ctx, t, r)
		}
		if result == nil && err == nil {
			result, err = t.run(ctx, r)
		}
		if err != nil {
			return refusal(err), nil
		}
		return result, nil
	}
}

// settleForm leaves a whole form in the argument "form", however the call gave it. It returns a
// result only to ask the client for its roots.
func (s *server) settleForm(ctx context.Context, t tool, req *request) (*mcp.CallToolResult, error) {
	if err := s.fillTemplate(req.CallToolRequest, req.args); err != nil {
		return nil, err
	}
	if err := s.recall(req); err != nil {
		return nil, err
	}
	askForRoots, err := s.readFiles(ctx, t, req)
	if askForRoots != nil || err != nil {
		return askForRoots, err
	}
	return nil, s.remember(req)
}

// refusal is an error for a bad form or argument, and never for what a person answered.
func refusal(err error) *mcp.CallToolResult {
	out := outcome{Result: toolcall.Verdict(err), Next: "Mend the call as `problems` says, and make it again."}
	fault, isFault := errors.AsType[*toolcall.Fault](err)
	result := respond(out)
	result.IsError = out.Stage == validator.StageDefinition || isFault && fault.Argument != "answers"
	return result
}

// respond puts the same JSON in both places, since clients show the model one or
// the other.
func respond(value any) *mcp.CallToolResult {
	text := toolcall.JSON(value)
	return &mcp.CallToolResult{
		Content:           []mcp.Content{&mcp.TextContent{Text: string(text)}},
		StructuredContent: json.RawMessage(text),
	}
}
