package call

// AppsExtension is the capability by which a client declares MCP Apps.
const AppsExtension = "io.modelcontextprotocol/ui"

// Before 2026-07-28 an MCP client declares MCP Apps once, in initialize. A server
// without state gives such a client a session id with this prefix, and so is told
// again with every call. The id grants nothing, and is never looked up.
const (
	SessionHeader = "Mcp-Session-Id"
	AppsSession   = "apps-"
)
