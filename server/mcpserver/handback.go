package mcpserver

import (
	"encoding/json"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/askform/askform/internal/hosts"
	"github.com/askform/askform/internal/hosts/handback"
	"github.com/askform/askform/internal/toolcall"
)

// handBackForChat has the model ask in a message.
func (s *server) handBackForChat(a *asking) *mcp.CallToolResult {
	rest := a.rest()
	out := a.unanswered("hand_back")
	out.Text = questionsOf(a.host, rest, a.message).Text
	next := withText
	if hasImage(rest) {
		next += " The form has an image, which the person cannot see in the chat. " +
			"Tell them so, and name a file where they can open it, or describe it."
	}
	return s.handBack(a, out, next)
}

// handBackForTool has the model ask with its host's question tool. One pick of a listed option needs no
// judging, and a hook may judge any other answer: either saves the model its third call.
func (s *server) handBackForTool(a *asking, facts hosts.Form) *mcp.CallToolResult {
	q := batchesOf(a.host, a.rest(), a.message)
	out := a.unanswered("hand_back")
	out.Batches, out.AskInChat = q.Batches, q.AskInChat

	next := "Call the tool " + a.host.QuestionTool() + " with each of `batches`, unchanged. "
	if q.AskInChat != "" {
		next += "Then post `ask_in_chat`, and end your turn. "
	}
	marked := s.markedForHook(a, q)
	if marked != nil {
		out.Batches = marked
		next += "If askform's check comes with its result, go on with that. "
	}
	if facts.IsOnePick {
		next += "If it says that the person answered with exactly one option's label, go on with that option. "
	}
	if marked != nil || facts.IsOnePick {
		next += "Otherwise: "
	}
	next += `Call elicitation_collect_response with from "askuser", and as reply a list: ` +
		`each result word for word, then any typed message. ` +
		`If you have no such tool, call elicitation_ask with surface "browser".`
	return s.handBack(a, out, next)
}

func (s *server) handBack(a *asking, out outcome, next string) *mcp.CallToolResult {
	out.FormID = s.rememberedID(a.req, a.form)
	out.Next = "This is no answer: you are to ask. " + next
	if out.FormID != "" {
		out.Next += " Pass `form_id` in place of the form."
	}
	if out.SoFar != nil {
		out.Next += " Pass `so_far` as `answers` with the reply."
	}
	return respond(out)
}

// markedForHook returns the batches with a ticket, by which the host's hook finds the form. It is nil
// unless one call asks all of the form, or if the form cannot be kept: the model then has it judged.
func (s *server) markedForHook(a *asking, q questions) json.RawMessage {
	var batches []struct {
		Questions json.RawMessage   `json:"questions"`
		Metadata  map[string]string `json:"metadata"`
	}
	_ = json.Unmarshal(q.Batches, &batches) // They are askform's own.
	isWhole := len(batches) == 1 && q.AskInChat == "" && a.args["answers"] == nil && len(a.Results) == 0
	if s.Inbox == nil || a.host.PickTool != "" || !isWhole {
		return nil
	}
	home, err := s.inbox().Home()
	if err != nil {
		return nil
	}
	asked := handback.Asked{Form: string(a.args.Document("form")), Questions: batches[0].Questions}
	ticket, err := handback.Keep(home, asked)
	if err != nil {
		return nil
	}
	batches[0].Metadata = map[string]string{"source": ticket}
	return toolcall.JSON(batches)
}
