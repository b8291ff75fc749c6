package mcpserver_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/askform/askform/server/mcpserver"
)

func ExampleNew() {
	server, err := mcpserver.New(mcpserver.Options{})
	if err != nil {
		log.Fatal(err)
	}
	// A program of its own would call server.Run(ctx, &mcp.StdioTransport{}).
	ctx := context.Background()
	serverEnd, clientEnd := mcp.NewInMemoryTransports()
	go server.Run(ctx, serverEnd) //nolint:errcheck // It ends with the client.

	client, err := mcp.NewClient(&mcp.Implementation{Name: "example"}, nil).Connect(ctx, clientEnd, nil)
	if err != nil {
		log.Fatal(err)
	}
	result, err := client.CallTool(ctx, &mcp.CallToolParams{
		Name: "elicitation_collect_response",
		Arguments: json.RawMessage(`{"reply": "y",
			"form": {"title": "Release", "fields": [{"id": "go", "type": "boolean", "text": "Ship it?"}]}}`),
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.StructuredContent.(map[string]any)["responses"], client.Close())
	// Output: map[go:Yes] <nil>
}
