package surface

import (
	"encoding/json"

	"github.com/askform/askform/internal/tool"
	"github.com/askform/askform/schema"
)

// ToolDefinition is a tool, to put into a request to a model.
type ToolDefinition struct {
	Name        string          `json:"name"`
	Description string          `json:"description"`
	InputSchema json.RawMessage `json:"inputSchema"`
}

// Tool returns the tool with which a model asks for a form. A call's input is the form itself, and
// [ToolResult] makes its result. The schema has optional keys, so leave a provider's strict mode off.
func Tool() ToolDefinition {
	return ToolDefinition{tool.Name, tool.Description, json.RawMessage(schema.FormatJSON(tool.InputSchema()))}
}
