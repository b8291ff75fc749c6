package mcpserver

import (
	"context"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/askform/askform/internal/content"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// Place is where a person answers.
type Place string

// The places.
const (
	Terminal Place = "terminal" // the host's own dialog or question tool
	Browser  Place = "browser"  // the inbox
)

// isRouted reports whether the server chooses the surface. A caller may insist on a
// dialog, but not for an image, nor for content in one that is known to spoil it.
func (a *asking) isRouted(where string) bool {
	switch {
	case where == "browser":
		return false
	case hasImage(a.form):
		return true
	case hasContent(a.form):
		return a.host.Known || where == "auto" && canElicit(a.req)
	}
	return a.host.Known && where == "auto"
}

func hasContent(form *validator.Form) bool {
	return slices.ContainsFunc(form.Definition().Contents(), func(c schema.Content) bool { return strings.TrimSpace(c.Text) != "" })
}

func hasImage(form *validator.Form) bool {
	return slices.ContainsFunc(form.Definition().Contents(), func(c schema.Content) bool { return len(content.Read(c).Images()) > 0 })
}

// route asks the person on the best surface that shows the form whole:
// the dialog, the question tool, the inbox, or else the chat. Content skips the dialog:
// the known ones cut it or drop its indentation, and any other may.
func (s *server) route(ctx context.Context, a *asking) (*mcp.CallToolResult, error) {
	if s.Prefer == Browser && s.reachesBrowser(ctx) {
		return s.askInBrowser(ctx, a)
	}
	if canElicit(a.req) && !hasContent(a.form) && a.showsAll() {
		return s.askInDialog(ctx, a)
	}
	return s.routeAroundDialog(ctx, a)
}

func (s *server) routeAroundDialog(ctx context.Context, a *asking) (*mcp.CallToolResult, error) {
	const handedBack = "This is no answer: you are to ask. "
	rest := a.rest()
	q := questionsOf(a.host, rest, a.message)
	inTool := a.host.Asks(q.Batches) && !showsFile(rest)
	if (!inTool || q.AskInChat != "" || s.Prefer == Browser) && s.reachesBrowser(ctx) {
		return s.askInBrowser(ctx, a)
	}
	if showsFile(rest) {
		out := a.unanswered("unsupported")
		out.Error = "no browser can be opened, so only you could carry the file's text to the person"
		out.Next = "There is no answer, and askform gives you no file's text: " + sendItsText + "."
		return respond(out.keepingAccepted()), nil
	}
	out := a.unanswered("hand_back")
	out.FormID = s.rememberedID(a.req, a.form)
	if inTool {
		out.Batches, out.AskInChat = q.Batches, q.AskInChat
		out.Next = handedBack + withBatches + " If you have no such tool, call elicitation_ask with surface \"browser\"."
	} else {
		out.Text = q.Text
		out.Next = handedBack + withText
	}
	if hasImage(rest) {
		out.Next += " The form has an image, which the person cannot see in the chat. Tell them so, and name a file where they can open it, or describe it."
	}
	if out.FormID != "" {
		out.Next += " Pass `form_id` in place of the form."
	}
	if out.SoFar != nil {
		out.Next += " Pass `so_far` as `answers` with the reply."
	}
	return respond(out), nil
}

// reachesBrowser opens the inbox's page. An inbox that fails leaves the chat.
func (s *server) reachesBrowser(ctx context.Context) bool {
	if s.Inbox == nil {
		return false
	}
	shown, err := s.Inbox.Show(ctx)
	return err == nil && shown
}

// showsAll reports whether the host's dialog shows the open questions whole, with
// the follow-ups as they will be in their own rounds.
func (a *asking) showsAll() bool {
	model := *a.form.Definition()
	model.Questions = nil
	for _, q := range a.form.Definition().Questions {
		always := *q
		always.ShowIf = nil
		model.Questions = append(model.Questions, &always)
	}
	return a.host.Dialog.Shows(a.params(validator.Derive(model)))
}
