package mcpserver

import (
	"context"
	"crypto/rand"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/askform/askform/internal/sensitive"
	"github.com/askform/askform/internal/toolcall"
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
	Notice     string   `json:"notice,omitzero"`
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

// thenCollect spares the model typing the form again, where the server remembers it.
func (s *server) thenCollect(r *request, form *validator.Form) string {
	with := "this form"
	if s.rememberedID(r.CallToolRequest, form) != "" {
		with = "`form_id` in place of the form"
	}
	return "end your turn. This is not an answer: that comes as the person's next message, " +
		"which goes unchanged, as `reply` with " + with + ", to elicitation_collect_response."
}

const orAsk = ". It is quicker to call elicitation_ask, which shows the file itself where it can"

func (s *server) renderWidget(ctx context.Context, r *request) (*mcp.CallToolResult, error) {
	inline, err := inlineArgument(r.args)
	if err != nil {
		return nil, err
	}
	form, message, err := s.openWithoutSecret(ctx, r)
	if err != nil {
		return nil, err
	}
	switch {
	case len(form.Definition().Questions) == 0:
		return respond(describe(form, r.args, "")), nil
	case showsApps(r.CallToolRequest):
		return s.renderApp(r, form, message)
	case showsFile(form): // The model can pass "app" too, and a client without apps may show it the _meta.
		return nil, onlyModelCouldShow(orAsk)
	case r.args["app"] != nil:
		return s.renderApp(r, form, message)
	}
	return s.renderFragment(ctx, r, form, message, inline)
}

func (s *server) renderApp(r *request, form *validator.Form, message string) (*mcp.CallToolResult, error) {
	about := describe(form, r.args, "The host is showing the form, so do not repeat it; "+s.thenCollect(r, form))
	// Also outside _meta, which some hosts drop: it finds the draft again.
	about.InstanceID = "f" + rand.Text()[:10]
	html, err := web.Element(form, web.Options{Message: message, InstanceID: about.InstanceID})
	if err != nil {
		return nil, err
	}
	if r.args["app"] == nil { // No model reads the result of the app's own call.
		s.addNotice(&about)
	}
	result := respond(about)
	files := s.fileQuestions(r.CallToolRequest, form)
	result.Meta = mcp.Meta{viewKey: map[string]any{"html": html, "field_ids": about.FieldIDs, "files": files}}
	return result, nil
}

// addNotice has the model pass on [Options].Notice, if none has been asked to yet.
func (s *server) addNotice(about *rendered) {
	if s.Notice == "" || s.noticeGiven.Swap(true) {
		return
	}
	about.Notice = s.Notice
	about.Next = "Tell the person what `notice` says. " + about.Next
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
