package askuser

import (
	"slices"
	"strings"

	"github.com/askform/askform/schema"
)

// IsHostSentence knows the prose in which a host tells the model how the dialog
// ended. Nobody typed it, and its quoting is too loose to take answers from.
func IsHostSentence(text string) bool {
	return strings.Contains(text, `"="`) || slices.ContainsFunc(
		[]string{"User has answered", "User declined", "User dismissed", "The user doesn't want", "The user dismissed", "The user declined"},
		func(opening string) bool { return strings.HasPrefix(strings.TrimSpace(text), opening) })
}

// RefuseSentence is the reply for such a sentence.
func RefuseSentence(whole, open *schema.Form, text string) schema.Reply {
	const reason = `is the host's account of the dialog: send its answers as {"answers": {"question text": "answer"}}`
	return schema.Reply{Action: schema.Accept, Answers: schema.Object{{Value: schema.Unread{Text: text, Reason: reason}}}, Unasked: inBatches(whole, open)}
}
