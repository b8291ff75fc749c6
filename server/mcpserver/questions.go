package mcpserver

import (
	"encoding/json"
	"strings"

	"github.com/askform/askform/internal/hosts"
	"github.com/askform/askform/surface"
	"github.com/askform/askform/validator"
)

// How a model is to ask [questions].
const (
	afterBatches = `After AskUserQuestion, set from to "askuser", and make reply a list: ` +
		`each of its results word for word, then any typed message.`
	withBatches = "Call AskUserQuestion with each of `batches`, unchanged. " +
		"If there is an `ask_in_chat`, post it and end your turn. " +
		"Give all that comes back to elicitation_collect_response. " + afterBatches
	withText = "Post `text` as it is, end your turn, and give the person's next message, unchanged, " +
		"to elicitation_collect_response as `reply`."
)

// questions are the open ones, for a host without a widget.
type questions struct {
	Batches json.RawMessage `json:"batches"`
	// AskInChat is what the batches cannot hold, and Text is everything.
	AskInChat string `json:"ask_in_chat"`
	Text      string `json:"text"`
}

// questionsOf gives no batches for content that the host's question tool would not show.
func questionsOf(h hosts.Host, form *validator.Form, message string) questions {
	q := batchesOf(h, form, message)
	q.Text, _ = surface.Render(form, surface.Text, surface.Options{Message: message})
	if h.ToolHides(hosts.Form{HasContent: hasContent(form), HasImage: hasImage(form), Batches: q.Batches}) {
		return q.asText()
	}
	return q
}

// batchesOf leaves out the Text. With these surfaces, the only error is that nothing is open.
func batchesOf(h hosts.Host, form *validator.Form, message string) questions {
	if h.Known {
		message = titled(form, message)
	}
	payload, _ := surface.Render(form, surface.AskUser, surface.Options{Message: message})
	var q questions
	_ = json.Unmarshal([]byte(payload), &q)
	return questions{Batches: q.Batches, AskInChat: q.Text}
}

// titled puts the form's title before some lines, for a surface that has no place for
// it. "Go ahead?" may mean nothing without it.
func titled(form *validator.Form, lines ...string) string {
	text := form.Whole().Title
	for _, line := range lines {
		if strings.TrimSpace(line) != "" {
			text += "\n" + line
		}
	}
	return text
}

// asText leaves only the wording for the chat.
func (q questions) asText() questions {
	return questions{Batches: json.RawMessage("[]"), Text: q.Text}
}
