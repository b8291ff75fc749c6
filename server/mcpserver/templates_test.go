package mcpserver_test

import (
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

func TestTheToolsListAndFillTemplates(t *testing.T) {
	c := connect(t, setup{})
	for _, call := range []struct {
		tool      string
		arguments map[string]any
		want      string
	}{
		{"templates", nil, `"name":"session-contract"`},
		{"render_form", map[string]any{"template": "session-contract", "slots": map[string]string{"project": "Ledger"}}, "Ledger"},
		{"render_form", map[string]any{"template": "session-contract"}, "cannot be used"},
		{"render_form", map[string]any{"template": "../session-contract"}, "cannot be used"},
		{"render_form", map[string]any{"slots": map[string]string{"project": "Ledger"}}, "needs"},
	} {
		result, err := c.CallTool(t.Context(), &mcp.CallToolParams{Name: "elicitation_" + call.tool, Arguments: call.arguments})
		c.must(err)
		if got := asJSON(result.StructuredContent); !strings.Contains(got, call.want) {
			t.Errorf("%v: got %s", call, got)
		}
	}
}
