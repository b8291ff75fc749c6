package mcpserver

import (
	"context"
	"crypto/rand"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/askform/askform/internal/sensitive"
	"github.com/askform/askform/internal/toolcall"
	"github.com/askform/askform/server/render"
	"github.com/askform/askform/validator"
	"github.com/askform/askform/web"
)

// rendered is what both rendering tools say of a form.
type rendered struct {
	Success    bool     `json:"success"`
	Title      string   `json:"title"`
	FormID     string   `json:"form_id"`
	FieldIDs   []string `json:"field_ids"`
	InstanceID string   `json:"instance_id,omitzero"`
	Next       string   `json:"next"`
}

// describe puts in the sentence for a form with nothing open, if that is so.
func describe(form *validator.Form, args toolcall.Arguments, next string) rendered {
	open := form.Definition()
	r := rendered{Success: true, Title: open.Title, FormID: open.ID, FieldIDs: []string{}, Next: next}
	for _, q := range open.Questions {
		r.FieldIDs = append(r.FieldIDs, q.ID)
	}
	switch {
	case len(open.Questions) == 0:
		r.Next = "Nothing is left to ask: pass the same form and `answers` to elicitation_collect_response."
	case args["answers"] != nil:
		r.Next += " Pass the same `answers` with it."
	}
	return r
}

const thenCollect = "end your turn. This is not an answer: that comes as the person's next message, " +
	"which goes unchanged, as `reply` with this form, to elicitation_collect_response."

const orAsk = ". Or call elicitation_ask, which shows the file itself where it can"

func (s *server) renderWidget(ctx context.Context, r *request) (*mcp.CallToolResult, error) {
	req, args := r.CallToolRequest, r.args
	form, message, err := s.openWithoutSecret(ctx, r)
	if err != nil {
		return nil, err
	}
	if len(form.Definition().Questions) == 0 {
		return respond(describe(form, args, "")), nil
	}
	// The model can pass "app" too, and a client without apps may show it the _meta.
	if showsFile(form) && !showsApps(req) {
		return nil, onlyModelCouldShow(orAsk)
	}
	if showsApps(req) || args["app"] != nil {
		about := describe(form, args, "The host is showing the form, so do not repeat it; "+thenCollect)
		// Also outside _meta, which some hosts drop: it finds the draft again.
		about.InstanceID = "f" + rand.Text()[:10]
		html, err := web.Element(form, web.Options{Message: message, InstanceID: about.InstanceID})
		result := respond(about)
		result.Meta = mcp.Meta{viewKey: map[string]any{"html": html, "field_ids": about.FieldIDs, "files": s.fileQuestions(req, form)}}
		return result, err
	}
	html, _, err := render.To(form, "widget", render.Options{Assets: s.Assets, Message: message})
	return respond(struct {
		rendered
		HTML string `json:"html"`
	}{describe(form, args, "With no show_widget tool, use elicitation_ask instead. Else pass `html`, unchanged, as its widget_code, and "+thenCollect), html}), err
}

// openWithoutSecret is for a tool whose answer comes through the chat.
func (s *server) openWithoutSecret(ctx context.Context, req *request) (*validator.Form, string, error) {
	form, message, err := s.open(ctx, req)
	if err == nil {
		err = sensitive.Refuse(form)
	}
	return form, message, err
}

func (s *server) renderForm(ctx context.Context, req *request) (*mcp.CallToolResult, error) {
	form, message, err := s.openWithoutSecret(ctx, req)
	if err != nil {
		return nil, err
	}
	if showsFile(form) {
		return nil, onlyModelCouldShow(orAsk)
	}
	h := hostOf(req.CallToolRequest)
	q, next := questionsOf(h, form, message), withBatches+" Without that tool: "+withText
	if h.LongestQuestion > 0 && !h.Asks(q.Batches) {
		q, next = q.asText(), withText
	}
	return respond(struct {
		rendered
		Description string `json:"description"`
		questions
	}{describe(form, req.args, next), form.Whole().Description, q}), nil
}
