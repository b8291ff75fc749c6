package hosts

import "strings"

// ChatGPT reads keys of its own in _meta, beside those of MCP Apps. It has no limits, setup or hooks here.

// Keys of a tool's _meta.
const (
	AppOfTool     = "openai/outputTemplate"   // the URI of the app that shows the tool's result
	CallableByApp = "openai/widgetAccessible" // true if the app may call the tool
)

// AppMeta gives the keys of the _meta of an app that has no border, and connects only to some origins.
func AppMeta(origins []string) map[string]any {
	return map[string]any{
		"openai/widgetCSP":           map[string]any{"connect_domains": origins, "resource_domains": []string{}},
		"openai/widgetPrefersBorder": false,
	}
}

// ShowsAppsUndeclared reports whether a call's _meta is that of a host which shows apps without declaring it.
func ShowsAppsUndeclared(meta map[string]any) bool {
	for key := range meta {
		if strings.HasPrefix(key, "openai/") {
			return true
		}
	}
	return false
}
