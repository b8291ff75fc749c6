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
	const next = "Pass a name as `template`, with `slots`, in place of `form`."
	return respond(map[string]any{"templates": s.shelf(req.CallToolRequest).List(), "next": next}), nil
}

// fillTemplate makes the argument "form" of "template" and "slots", if they are given.
func (s *server) fillTemplate(req *mcp.CallToolRequest, args toolcall.Arguments) error {
	name, err := args.Text("template")
	if err != nil {
		return err
	}
	var values schema.Object
	if args["slots"] != nil {
		err = values.UnmarshalJSON(args.Document("slots"))
	}
	switch {
	case err != nil:
		const message = "must be an object, with a string for each slot"
		return &toolcall.Fault{Argument: "slots", Code: validator.CodeWrongType, Message: message}
	case name == "" && len(values) > 0:
		return &toolcall.Fault{Argument: "slots", Code: validator.CodeConflict, Message: `needs "template"`}
	case name == "":
		return nil
	case args["form"] != nil:
		const message = `stands in place of "form": give only one of them`
		return &toolcall.Fault{Argument: "template", Code: validator.CodeConflict, Message: message}
	}
	args["form"], err = s.shelf(req).Fill(name, values)
	if err != nil {
		message := "cannot be used: " + err.Error()
		return &toolcall.Fault{Argument: "template", Code: validator.CodeNotAnOption, Message: message}
	}
	return nil
}
