package mcpserver

import (
	"context"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/askform/askform/internal/content"
	"github.com/askform/askform/internal/hosts"
	"github.com/askform/askform/internal/sensitive"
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

// route asks what is open of the form, on the first of the host's choices that can be had.
func (s *server) route(ctx context.Context, a *asking, stage hosts.Stage) (*mcp.CallToolResult, error) {
	facts := a.facts()
	choices := a.host.Route(facts, hosts.Call{
		Wish:           a.wish,
		PrefersBrowser: s.Prefer == Browser,
		HasInbox:       s.Inbox != nil,
		HasDialog:      canElicit(a.req),
		HasTab:         s.Inbox != nil && a.host.Known && stage != hosts.Resuming && s.inbox().HasTab(ctx),
		Stage:          stage,
	})
	choice := s.settle(ctx, choices)
	switch choice.Surface {
	case hosts.InBrowser, hosts.InInbox:
		return s.askInBrowser(ctx, a)
	case hosts.InDialog, hosts.InFittingDialog:
		return s.askInDialog(ctx, a, choice.Surface)
	case hosts.InTool:
		return s.handBackForTool(a, facts), nil
	case hosts.InChat:
		return s.handBackForChat(a), nil
	case hosts.Nowhere:
	}
	return a.cannotAsk(choice.Reason)
}

// settle opens the inbox's page if its turn comes. An inbox that fails is passed over.
func (s *server) settle(ctx context.Context, choices []hosts.Choice) hosts.Choice {
	if choices[0].Surface != hosts.InBrowser {
		return choices[0]
	}
	shown, err := s.inbox().Show(ctx)
	if err != nil || !shown {
		return s.settle(ctx, choices[1:])
	}
	return choices[0]
}

// facts has the form written only for the surfaces on which the host's room is known.
func (a *asking) facts() hosts.Form {
	rest := a.rest()
	facts := hosts.Form{
		AsksSecret: sensitive.Refuse(rest) != nil,
		AsksFile:   slices.ContainsFunc(rest.Definition().Questions, (*schema.Question).TakesFiles),
		HasContent: hasContent(rest),
		HasImage:   hasImage(rest),
		ShowsFile:  showsFile(rest),
	}
	if a.host.Dialog != nil && !facts.HasContent {
		facts.Dialog = a.params(withFollowUpsOpen(rest))
	}
	if a.host.QuestionTool() != "" {
		q := batchesOf(a.host, rest, a.message)
		facts.Batches, facts.LeavesForChat = q.Batches, q.AskInChat != ""
	}
	return facts.Weighing(rest)
}

func hasContent(form *validator.Form) bool {
	isWritten := func(c schema.Content) bool { return strings.TrimSpace(c.Text) != "" }
	return slices.ContainsFunc(form.Definition().Contents(), isWritten)
}

func hasImage(form *validator.Form) bool {
	showsImage := func(c schema.Content) bool { return len(content.Read(c).Images()) > 0 }
	return slices.ContainsFunc(form.Definition().Contents(), showsImage)
}

// withFollowUpsOpen has each follow-up as it will be in its own round.
func withFollowUpsOpen(form *validator.Form) *validator.Form {
	model := *form.Definition()
	model.Questions = nil
	for _, q := range form.Definition().Questions {
		always := *q
		always.ShowIf = nil
		model.Questions = append(model.Questions, &always)
	}
	return validator.Derive(model)
}

// cannotAsk tells the model why the form has no surface, and what to do instead.
func (a *asking) cannotAsk(reason hosts.Reason) (*mcp.CallToolResult, error) {
	if reason == hosts.Secret {
		return nil, sensitive.Refuse(a.rest())
	}
	if reason == hosts.OnlyTheModel {
		out := a.unanswered("unsupported")
		out.Error = string(reason)
		out.Next = "There is no answer, and askform gives you no file's text: " + sendItsText + "."
		return respond(out.keepingAccepted()), nil
	}
	return a.failed("unsupported", string(reason)), nil
}
