package mcpserver

import (
	"context"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/askform/askform/internal/inbox/uploads"
	"github.com/askform/askform/internal/toolcall"
	"github.com/askform/askform/validator"
)

// request is one call of a tool.
type request struct {
	*mcp.CallToolRequest
	args toolcall.Arguments
	// roots are the client's. They are asked for only if the form has to do with files.
	roots []string
}

// folder is where a path that the person types starts from. It is "" for the working folder.
func (r *request) folder() string {
	if len(r.roots) == 0 {
		return ""
	}
	return r.roots[0]
}

// formsFor opens no file at a typed path, since the model passes that on and could have made it up.
func (s *server) formsFor(req *request) *toolcall.Forms {
	if !s.isLocal(req.CallToolRequest) {
		return s.forms
	}
	return s.forms.WithPaths(uploads.Unopened(projectFolders(req.roots)))
}

// open returns the form as it stands after any "answers". Those came through the model, so the
// files of the questions that they settle are withheld from here on.
func (s *server) open(ctx context.Context, req *request) (form *validator.Form, message string, err error) {
	form, err = s.formsFor(req).Open(ctx, req.args)
	if err == nil && hasFiles(form) && req.args["answers"] != nil {
		req.args["form"] = withholding(form.Whole(), form.Definition().Questions)
		form, err = s.formsFor(req).Open(ctx, req.args)
	}
	if err != nil {
		return nil, "", err
	}
	message, err = req.args.Text("message")
	return form, message, err
}
