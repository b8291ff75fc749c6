package mcpserver

import (
	"context"
	"crypto/sha256"
	"fmt"
	"math"
	"net/url"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/askform/askform/internal/built"
	"github.com/askform/askform/internal/hosts"
	"github.com/askform/askform/internal/toolcall"
	"github.com/askform/askform/web"
)

const (
	// viewKey is where a result's _meta, which no model reads, carries the form.
	viewKey = "askform/view"
)

// cached is for a resource whose URI changes with its content. The time is the
// longest that a 32-bit timer holds, 24 days.
func cached(contents mcp.ResourceContents) *mcp.ReadResourceResult {
	return &mcp.ReadResourceResult{
		Cacheable: mcp.Cacheable{TTLMs: math.MaxInt32, CacheScope: "public"},
		Contents:  []*mcp.ResourceContents{&contents},
	}
}

// addApp returns the app's URI, which changes with its content, since hosts cache it.
func (s *server) addApp(sdk *mcp.Server) (string, error) {
	const moduleFolder = "askform://module/"
	html, err := web.App(s.Assets, moduleFolder+built.Build())
	if err != nil {
		return "", err
	}
	origins := []string{}
	if u, _ := url.Parse(s.Assets); u.Host != "" {
		origins = append(origins, u.Scheme+"://"+u.Host)
	}
	meta := mcp.Meta(hosts.AppMeta(origins))
	meta["ui"] = map[string]any{"prefersBorder": false, "csp": map[string]any{"connectDomains": origins}}
	uri := fmt.Sprintf("ui://askform/form-%.6x.html", sha256.Sum256([]byte(html)))
	sdk.AddResource(&mcp.Resource{URI: uri, Name: "form", MIMEType: toolcall.AppType, Meta: meta},
		func(context.Context, *mcp.ReadResourceRequest) (*mcp.ReadResourceResult, error) {
			return cached(mcp.ResourceContents{URI: uri, MIMEType: toolcall.AppType, Text: html, Meta: meta}), nil
		})

	// As a template, the module stays out of the list that a model browses.
	module := &mcp.ResourceTemplate{
		URITemplate: moduleFolder + "{build}", Name: "module", Description: "Binary, for the app alone",
	}
	sdk.AddResourceTemplate(module,
		func(_ context.Context, req *mcp.ReadResourceRequest) (*mcp.ReadResourceResult, error) {
			if req.Params.URI != moduleFolder+built.Build() {
				return nil, mcp.ResourceNotFoundError(req.Params.URI)
			}
			return cached(mcp.ResourceContents{URI: req.Params.URI, MIMEType: "application/gzip", Blob: built.Module()}), nil
		})
	return uri, nil
}

func showsApps(req *mcp.CallToolRequest) bool {
	if capabilities := req.ClientCapabilities(); capabilities != nil && toolcall.ShowsApp(capabilities.Extensions) {
		return true
	}
	if hosts.ShowsAppsUndeclared(req.Params.Meta) {
		return true
	}
	return req.Extra != nil && strings.HasPrefix(req.Extra.Header.Get(toolcall.SessionHeader), toolcall.AppsSession)
}

// listByClient fits the list of tools to whether the client shows apps.
func listByClient(next mcp.MethodHandler) mcp.MethodHandler {
	return func(ctx context.Context, method string, req mcp.Request) (mcp.Result, error) {
		result, err := next(ctx, method, req)
		if list, _ := result.(*mcp.ListToolsResult); list != nil {
			capabilities := req.(*mcp.ListToolsRequest).ClientCapabilities()
			list.Tools = toolsFor(list.Tools, capabilities != nil && toolcall.ShowsApp(capabilities.Extensions))
		}
		return result, err
	}
}

// toolsFor leaves all as it is, since every client shares it. A form is described once, and since a host
// may load one tool alone, that is in the tool that its model starts with.
func toolsFor(all []*mcp.Tool, hasApps bool) []*mcp.Tool {
	fitted := make([]*mcp.Tool, 0, len(all))
	for _, t := range all {
		switch {
		case t.Name == uploadTool && !hasApps: // That client would show it to its model.
			continue
		case t.Name == widgetTool && hasApps:
			// Only a fragment that is too long makes it write to the inbox, so this client need not prompt.
			reading := *t
			reading.Annotations = annotations(false)
			t = &reading
		case t.Name == widgetTool:
			t = withFormOf(askTool, t)
		case t.Name == askTool && hasApps:
			t = withFormOf(widgetTool, t)
		}
		fitted = append(fitted, t)
	}
	return fitted
}
