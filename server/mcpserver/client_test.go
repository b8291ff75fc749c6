package mcpserver_test

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http/httptest"
	"reflect"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/askform/askform/server/httpserver"
	"github.com/askform/askform/server/inbox"
	"github.com/askform/askform/server/mcpserver"
)

var versions = []string{"2025-06-18", "2025-11-25", "2026-07-28"}

// A pattern is not in MCP's subset, so only askform can find fault with the tag.
const release = `{"title":"Release","form_id":"r1","fields":[
	{"id":"tag","type":"text_input","text":"Which tag?","pattern":"^v"},
	{"id":"when","type":"decision","text":"When?","options":["Now","Monday"],"recommended":"Monday"},
	{"id":"count","type":"number","text":"How many?","required":false}]}`

type object = map[string]any

// client is the official one, with a person behind its dialogs.
type client struct {
	*testing.T
	*mcp.ClientSession
	shown []*mcp.ElicitParams
}

type setup struct {
	version, name, assets string
	inbox                 *inbox.Inbox
	roots                 []string
	prefer                mcpserver.Place
	overHTTP, apps        bool
	person                func(ctx context.Context, dialog int) (*mcp.ElicitResult, error)
	adjust                func(*mcp.ClientOptions)
}

func connect(t *testing.T, s setup) *client {
	t.Helper()
	c, options := &client{T: t}, &mcp.ClientOptions{Capabilities: &mcp.ClientCapabilities{}}
	if s.apps {
		options.Capabilities.AddExtension("io.modelcontextprotocol/ui", object{"mimeTypes": []string{"text/html;profile=mcp-app"}})
	}
	if s.person != nil {
		options.Capabilities.Elicitation = &mcp.ElicitationCapabilities{}
	}
	if s.roots != nil {
		options.Capabilities.RootsV2 = &mcp.RootCapabilities{}
	}
	if s.adjust != nil {
		s.adjust(options)
	}
	sdk := mcp.NewClient(&mcp.Implementation{Name: cmp.Or(s.name, "test"), Version: "1"}, options)
	// As middleware, the person gets past the client's own checks, as in other clients.
	sdk.AddReceivingMiddleware(func(next mcp.MethodHandler) mcp.MethodHandler {
		return func(ctx context.Context, method string, req mcp.Request) (mcp.Result, error) {
			params, ok := req.GetParams().(*mcp.ElicitParams)
			if !ok {
				return next(ctx, method, req)
			}
			c.shown = append(c.shown, params)
			return s.person(ctx, len(c.shown)-1)
		}
	})

	for _, root := range s.roots {
		sdk.AddRoots(&mcp.Root{URI: "file://" + root})
	}

	var transport mcp.Transport
	if s.overHTTP {
		handler, err := httpserver.New(httpserver.Options{Assets: s.assets})
		c.must(err)
		server := httptest.NewServer(handler)
		t.Cleanup(server.Close)
		transport = &mcp.StreamableClientTransport{Endpoint: server.URL + "/mcp"}
	} else {
		server, err := mcpserver.New(mcpserver.Options{Assets: s.assets, Inbox: s.inbox, Prefer: s.prefer, ReadFiles: true, Wait: time.Millisecond})
		c.must(err)
		ours, theirs := mcp.NewInMemoryTransports()
		_, err = server.Connect(t.Context(), theirs, nil)
		c.must(err)
		transport = ours
	}
	session, err := sdk.Connect(t.Context(), transport, &mcp.ClientSessionOptions{ProtocolVersion: s.version})
	c.must(err)
	t.Cleanup(func() { _ = session.Close() })
	c.ClientSession = session
	return c
}

func (c *client) must(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

// call passes the form above, and more arguments as JSON members.
func (c *client) call(tool, more string) object {
	c.Helper()
	out, _ := c.callWith(tool, `{"form":`+release+more+`}`)
	return out
}

func (c *client) callWith(tool, arguments string) (object, *mcp.CallToolResult) {
	c.Helper()
	result, err := c.CallTool(c.Context(), &mcp.CallToolParams{Name: "elicitation_" + tool, Arguments: json.RawMessage(arguments)})
	c.must(err)
	out := decode(result.Content[0].(*mcp.TextContent).Text)
	if !reflect.DeepEqual(out, decode(asJSON(result.StructuredContent))) || out["next"] == "" || result.IsError && out["problems"] == nil {
		c.Errorf("%s gave %v, beside %v, with isError %v", tool, out, result.StructuredContent, result.IsError)
	}
	return out, result
}

// expect checks that got has the members of a JSON object, where null is none.
func (c *client) expect(got object, members string) {
	c.Helper()
	want := decode(members)
	for key := range want {
		if !reflect.DeepEqual(got[key], want[key]) {
			c.Errorf("%s is not %v in %v", key, want[key], got)
		}
	}
}

func replying(results ...string) func(context.Context, int) (*mcp.ElicitResult, error) {
	return func(_ context.Context, dialog int) (*mcp.ElicitResult, error) {
		var result mcp.ElicitResult
		return &result, json.Unmarshal([]byte(results[min(dialog, len(results)-1)]), &result)
	}
}

func decode(text string) (value object) {
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		panic(err)
	}
	return value
}

func asJSON(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}

func onEachConnection(t *testing.T, test func(*testing.T, setup)) {
	for _, version := range versions {
		t.Run(version, func(t *testing.T) { test(t, setup{version: version}) })
		t.Run(version+" over HTTP", func(t *testing.T) { test(t, setup{version: version, overHTTP: true}) })
	}
}
