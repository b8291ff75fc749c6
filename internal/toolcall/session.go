package toolcall

import (
	"slices"
	"strings"
)

const (
	// AppsExtension is the capability by which a client declares MCP Apps.
	AppsExtension = "io.modelcontextprotocol/ui"
	// AppType is the media type of askform's app.
	AppType = "text/html;profile=mcp-app"
)

// ShowsApp reports whether a client's extensions declare MCP Apps of askform's type.
// One that lists no types at all is taken to mean the only one there is.
func ShowsApp(extensions map[string]any) bool {
	settings, _ := extensions[AppsExtension].(map[string]any)
	types, listed := settings["mimeTypes"].([]any)
	return extensions[AppsExtension] != nil && !listed || slices.ContainsFunc(types, func(entry any) bool {
		name, _ := entry.(string)
		return strings.EqualFold(strings.ReplaceAll(name, " ", ""), AppType)
	})
}

// Before 2026-07-28 an MCP client declares MCP Apps once, in initialize. A server
// without state gives such a client a session id with this prefix, and so is told
// again with every call. The id grants nothing, and is never looked up.
const (
	SessionHeader = "Mcp-Session-Id"
	AppsSession   = "apps-"
)
