package mcpserver

import (
	"encoding/json"
	"slices"
	"strings"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/askform/askform/internal/surface/fallback"
	"github.com/askform/askform/internal/toolcall"
	"github.com/askform/askform/validator"
)

// inlineClients are those whose host could not load a linked form. None is kept over HTTP, where
// one client's call cannot be told from another's.
type inlineClients struct {
	sessions sync.Map
}

func (c *inlineClients) add(req *mcp.CallToolRequest) {
	if overHTTP(req) {
		return
	}
	_, known := c.sessions.Swap(req.Session, true)
	if !known {
		go c.dropAtEnd(req.Session)
	}
}

func (c *inlineClients) dropAtEnd(session *mcp.ServerSession) {
	_ = session.Wait() // How it ended is for whoever connected it.
	c.sessions.Delete(session)
}

func (c *inlineClients) has(req *mcp.CallToolRequest) bool {
	_, known := c.sessions.Load(req.Session)
	return known
}

// inlineArgument also takes the word in quotes, as models often write it.
func inlineArgument(args toolcall.Arguments) (bool, error) {
	switch strings.ToLower(string(args.Document("inline"))) {
	case "true":
		return true, nil
	case "false", "":
		return false, nil
	}
	return false, &toolcall.Fault{Argument: "inline", Code: validator.CodeWrongType, Message: "must be true or false"}
}

const (
	showInline = "The form did not load, so this is no answer. " +
		"Call elicitation_render_widget again for it, with `inline`: true."
	showMended = "The form was not shown, so this is no answer. " +
		"Call elicitation_render_widget again for it, and copy `html` exactly."
	showExactly = "This is no answer: it was given to another form, or to a copy whose words had changed. " +
		"Tell the person so, and show this form again. With show_widget, copy `html` exactly."
)

// afterFailedShowing gives the next step if a reply is no answer because the person was not shown the
// form, and else "". A client whose form did not load is inline from then on.
func (s *server) afterFailedShowing(r *request, result validator.Result) string {
	message := lastMessage(r.args["reply"])
	isWrongForm := func(p validator.Problem) bool { return p.Code == validator.CodeWrongForm }
	switch {
	case slices.ContainsFunc(result.Errors, isWrongForm):
		return showExactly
	case result.Status != validator.Unanswered:
		return ""
	case fallback.AsksForInline(message):
		s.inline.add(r.CallToolRequest)
		return showInline
	case fallback.Is(message):
		return showMended
	}
	return ""
}

// lastMessage takes one reply or a list of them. It is "" if the last is not text.
func lastMessage(reply json.RawMessage) string {
	var value any
	_ = json.Unmarshal(reply, &value) // An absent reply has no message.
	if list, _ := value.([]any); len(list) > 0 {
		value = list[len(list)-1]
	}
	message, _ := value.(string)
	return message
}
