package mcpserver

import (
	"encoding/json"
	"slices"
	"strings"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/askform/askform/internal/surface/fallback"
	"github.com/askform/askform/internal/toolcall"
	"github.com/askform/askform/schema"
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
	unlessText = " Only if you had asked in text, and showed no widget, is the word an answer: then pass it in `answers`."
	showMended = "The form was not shown, so this is no answer. " +
		"Call elicitation_render_widget again for it, and copy `html` exactly."
	showExactly = "This is no answer: it was given to another form, or to a copy whose words had changed. " +
		"Tell the person so, and show this form again. With show_widget, copy `html` exactly."
)

// takeFallback blanks the last reply if that only says that a linked form failed, and then returns
// what the model is to do. Earlier replies and "answers" are judged as ever.
func (s *server) takeFallback(r *request) (next string) {
	var earlier []json.RawMessage
	last := r.args["reply"]
	if json.Unmarshal(last, &earlier) == nil && len(earlier) > 0 {
		earlier, last = earlier[:len(earlier)-1], earlier[len(earlier)-1]
	}
	var message string
	if json.Unmarshal(last, &message) != nil || strings.Contains(message, schema.Sentinel) {
		return ""
	}
	switch {
	case strings.Contains(message, fallback.NotShown):
		next = showMended
	case strings.Contains(message, fallback.NotStarted):
		next = showInline
		s.inline.add(r.CallToolRequest)
	case s.Assets != "" && fallback.Typed(message):
		next = showInline + unlessText
		s.inline.add(r.CallToolRequest)
	default:
		return ""
	}
	r.args["reply"] = toolcall.JSON(append(earlier, json.RawMessage(`""`)))
	if len(earlier) == 0 {
		r.args["reply"] = toolcall.JSON("")
	}
	return next
}

// isForAnotherForm reports whether a reply was refused for the form that it was given to.
func isForAnotherForm(result validator.Result) bool {
	return slices.ContainsFunc(result.Errors, func(p validator.Problem) bool { return p.Code == validator.CodeWrongForm })
}
