package httpserver

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

func TestAClientThatHasLeftGetsNoWork(t *testing.T) {
	handler, err := New(Options{})
	if err != nil {
		t.Fatal(err)
	}
	ctx, leave := context.WithCancel(t.Context())
	leave()
	for _, route := range []string{"validate", "render"} {
		w, body := httptest.NewRecorder(), `{"form":{"title":"T","fields":[{"id":"a","type":"date","text":"Q"}]},"answers":{"a":"x"}}`
		handler.ServeHTTP(w, httptest.NewRequestWithContext(ctx, "POST", "http://localhost/v1/"+route, strings.NewReader(body)))
		if w.Code != statusClientLeft || w.Body.Len() > 0 {
			t.Errorf("%s: %d %.80s", route, w.Code, w.Body)
		}
	}
}

func TestAnOlderClientsCallEndsWithItsRequest(t *testing.T) {
	ctx, leave := context.WithCancel(t.Context())
	defer leave()
	var ended error
	server := mcp.NewServer(&mcp.Implementation{Name: "test"}, nil)
	server.AddReceivingMiddleware(endWithRequest)
	server.AddTool(&mcp.Tool{Name: "slow", InputSchema: map[string]any{"type": "object"}}, func(ctx context.Context, _ *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		leave()
		<-ctx.Done()
		ended = ctx.Err()
		return nil, ended
	})
	r := httptest.NewRequestWithContext(ctx, "POST", "/", strings.NewReader(`{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"slow"}}`))
	r.Header = http.Header{"Content-Type": {"application/json"}, "Accept": {"application/json, text/event-stream"}}
	carryRequest(mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return server }, &mcp.StreamableHTTPOptions{Stateless: true})).ServeHTTP(httptest.NewRecorder(), r)
	if ended == nil {
		t.Error("the call did not end")
	}
}
