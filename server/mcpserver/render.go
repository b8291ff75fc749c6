package mcpserver

import (
	"context"
	"crypto/rand"
	"encoding/json"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/askform/askform/server/internal/call"
	"github.com/askform/askform/server/render"
	"github.com/askform/askform/surface"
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
func describe(form *validator.Form, args call.Arguments, next string) rendered {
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

func (s *server) renderWidget(_ context.Context, req *mcp.CallToolRequest, args call.Arguments) (*mcp.CallToolResult, error) {
	form, message, err := s.open(args)
	if err != nil {
		return nil, err
	}
	if len(form.Definition().Questions) == 0 {
		return respond(describe(form, args, "")), nil
	}
	if showsApps(req) || args["app"] != nil {
		about := describe(form, args, "The host is showing the form, so do not repeat it; "+thenCollect)
		// Also outside _meta, which some hosts drop: it finds the draft again.
		about.InstanceID = "f" + rand.Text()[:10]
		html, err := web.Element(form, web.Options{Message: message, InstanceID: about.InstanceID})
		result := respond(about)
		result.Meta = mcp.Meta{viewKey: map[string]any{"html": html, "field_ids": about.FieldIDs}}
		return result, err
	}
	html, _, err := render.To(form, "widget", render.Options{Assets: s.Assets, Message: message})
	return respond(struct {
		rendered
		HTML string `json:"html"`
	}{describe(form, args, "With no show_widget tool, use elicitation_ask instead. Else pass `html`, unchanged, as its widget_code, and "+thenCollect), html}), err
}

func (s *server) open(args call.Arguments) (form *validator.Form, message string, err error) {
	if form, err = s.forms.Open(args); err != nil {
		return nil, "", err
	}
	message, err = args.Text("message")
	return form, message, err
}

// questions are the open ones, for a host without a widget.
type questions struct {
	Batches json.RawMessage `json:"batches"`
	// AskInChat is what the batches cannot hold, and Text is everything.
	AskInChat string `json:"ask_in_chat"`
	Text      string `json:"text"`
}

func questionsOf(form *validator.Form, message string) questions {
	// With these surfaces, the only error is that nothing is open.
	options := surface.Options{Message: message}
	text, _ := surface.Render(form, surface.Text, options)
	payload, _ := surface.Render(form, surface.AskUser, options)
	var q questions
	_ = json.Unmarshal([]byte(payload), &q)
	q.AskInChat, q.Text = q.Text, text
	return q
}

const (
	afterBatches = `After AskUserQuestion, set from to "askuser", and make reply a list: each of its results word for word, then any typed message.`
	withBatches  = "Call AskUserQuestion with each of `batches`, unchanged, and then post any `ask_in_chat`. Give what comes back to elicitation_collect_response. " + afterBatches
)

func (s *server) renderForm(_ context.Context, _ *mcp.CallToolRequest, args call.Arguments) (*mcp.CallToolResult, error) {
	form, message, err := s.open(args)
	if err != nil {
		return nil, err
	}
	const next = withBatches + " Without that tool, post `text` as it is, and give the person's next message as `reply`."
	return respond(struct {
		rendered
		Description string `json:"description"`
		questions
	}{describe(form, args, next), form.Whole().Description, questionsOf(form, message)}), nil
}
