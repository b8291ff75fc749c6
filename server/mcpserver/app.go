package mcpserver

import (
	"context"
	"crypto/sha256"
	"fmt"
	"math"
	"net/url"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/askform/askform/internal/hosts"
	"github.com/askform/askform/internal/toolcall"
	"github.com/askform/askform/web"
)

const (
	// viewKey is where a result's _meta, which no model reads, carries the form.
	viewKey = "askform/view"
)

// immutable is for a resource whose URI changes with its content. The time is the
// longest that a 32-bit timer holds, 24 days.
var immutable = mcp.Cacheable{TTLMs: math.MaxInt32, CacheScope: "public"}

// addApp returns the app's URI, which changes with its content, since hosts cache it.
func (s *server) addApp(sdk *mcp.Server) (string, error) {
	const moduleFolder = "askform://module/"
	html, err := web.App(s.Assets, moduleFolder+web.Build())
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
			return &mcp.ReadResourceResult{Cacheable: immutable, Contents: []*mcp.ResourceContents{{URI: uri, MIMEType: toolcall.AppType, Text: html, Meta: meta}}}, nil
		})

	// As a template, the module stays out of the list that a model browses.
	sdk.AddResourceTemplate(&mcp.ResourceTemplate{URITemplate: moduleFolder + "{build}", Name: "module", Description: "Binary, for the app alone"},
		func(_ context.Context, req *mcp.ReadResourceRequest) (*mcp.ReadResourceResult, error) {
			if req.Params.URI != moduleFolder+web.Build() {
				return nil, mcp.ResourceNotFoundError(req.Params.URI)
			}
			return &mcp.ReadResourceResult{Cacheable: immutable, Contents: []*mcp.ResourceContents{{URI: req.Params.URI, MIMEType: "application/gzip", Blob: web.Module()}}}, nil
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
