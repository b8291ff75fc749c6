package mcpserver

import (
	"context"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/askform/askform/internal/templates"
	"github.com/askform/askform/internal/toolcall"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

func (s *server) shelf(req *mcp.CallToolRequest) templates.Shelf {
	if s.isLocal(req) {
		return templates.Local()
	}
	return templates.Shipped()
}

func (s *server) listTemplates(_ context.Context, req *request) (*mcp.CallToolResult, error) {
	return respond(map[string]any{"templates": s.shelf(req.CallToolRequest).List(), "next": "Pass a name as `template`, with `slots`, in place of `form`."}), nil
}

// fillTemplate makes the argument "form" of "template" and "slots", if they are given.
func (s *server) fillTemplate(req *mcp.CallToolRequest, args toolcall.Arguments) error {
	name, err := args.Text("template")
	if err != nil {
		return err
	}
	var values schema.Object
	if args["slots"] != nil && values.UnmarshalJSON(args.Document("slots")) != nil {
		return &toolcall.Fault{Argument: "slots", Code: validator.CodeWrongType, Message: "must be an object, with a string for each slot"}
	}
	switch {
	case name == "" && len(values) > 0:
		return &toolcall.Fault{Argument: "slots", Code: validator.CodeConflict, Message: `needs "template"`}
	case name == "":
		return nil
	case args["form"] != nil:
		return &toolcall.Fault{Argument: "template", Code: validator.CodeConflict, Message: `stands in place of "form": give only one of them`}
	}
	if args["form"], err = s.shelf(req).Fill(name, values); err != nil {
		return &toolcall.Fault{Argument: "template", Code: validator.CodeNotAnOption, Message: "cannot be used: " + err.Error()}
	}
	return nil
}
