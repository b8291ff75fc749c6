package mcpserver

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/askform/askform/internal/skill"
	"github.com/askform/askform/internal/surface/fallback"
	"github.com/askform/askform/internal/toolcall"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
	"github.com/askform/askform/web"
)

// longestFragment is the most bytes that a model is handed to type. It is some 11,000 tokens, for
// which a person waits more than two minutes.
const longestFragment = 32_000

// renderFragment hands the model a form for show_widget.
func (s *server) renderFragment(
	ctx context.Context, r *request, form *validator.Form, message string, inline bool,
) (*mcp.CallToolResult, error) {
	if inline {
		s.inline.add(r.CallToolRequest)
	}
	options, advice := web.Options{Message: message}, ""
	switch {
	case s.Assets == "" && s.isLocal(r.CallToolRequest):
		advice = " If the person finds the form slow to appear, `askform assets --help` says how to mend that."
	case s.Assets == "", s.inline.has(r.CallToolRequest):
	case inline:
		advice = " This server remembers nothing: pass `inline` with each later form too."
	default:
		options.Assets = s.Assets
		advice = ` If they reply "` + fallback.Phrase + `", call this tool again with inline: true. ` +
			"If you have the " + skill.Name + " skill, use it for later forms, to type each only once."
	}
	html, err := web.Widget(form, options)
	if err != nil {
		return nil, err
	}
	if len(html) > longestFragment {
		return s.askInstead(ctx, r, len(html))
	}
	next := "With no show_widget tool, use elicitation_ask instead. Else pass `html`, unchanged, as its widget_code, and "
	about := describe(form, r.args, next+s.thenCollect(r, form))
	about.Next += advice
	s.addNotice(&about)
	return respond(struct {
		rendered
		HTML string `json:"html"`
	}{about, html}), nil
}

// askInstead is for a form whose fragment is too long.
func (s *server) askInstead(ctx context.Context, r *request, size int) (*mcp.CallToolResult, error) {
	why := fmt.Sprintf("would be %d bytes for you to type as a widget, and the limit is %d", size, longestFragment)
	if s.Inbox == nil {
		return nil, &toolcall.Fault{
			Argument: "form",
			Code:     validator.CodeTooLarge,
			Message:  why + ". This server has no inbox to ask in: shorten the content, or split the form",
		}
	}
	r.args["surface"] = toolcall.JSON("browser")
	result, err := s.ask(ctx, r)
	if err != nil {
		return nil, err
	}
	return prefaced(result, "There is no `html`: the form "+why+", so it was for the person's inbox. ")
}

// prefaced puts a sentence before the "next" of a result from [respond], and keeps any pictures.
func prefaced(result *mcp.CallToolResult, sentence string) (*mcp.CallToolResult, error) {
	var out schema.Object
	if err := out.UnmarshalJSON([]byte(result.Content[0].(*mcp.TextContent).Text)); err != nil {
		return nil, err
	}
	next, _ := out.Get("next").(string)
	out.Set("next", sentence+next)
	changed := respond(json.RawMessage(schema.FormatJSON(out)))
	result.Content[0] = changed.Content[0]
	if result.StructuredContent != nil {
		result.StructuredContent = changed.StructuredContent
	}
	return result, nil
}
