// Package fallback knows what comes back from a linked fragment that showed no form. None of it
// is an answer, though a text question would take it for one.
package fallback

import "strings"

// What the page's two buttons send begins with "The form" and its title, and goes on so.
const (
	NotStarted = "could not start here. This is not an answer."
	NotShown   = "was not shown, because the validator found problems in it. This is not an answer."
)

// Sent reports whether a chat message is from one of the buttons. A host may put it into a
// message box that already has words.
func Sent(message string) bool {
	return strings.Contains(message, NotStarted) || strings.Contains(message, NotShown)
}

// Typed reports whether a message is the word that a fragment without its script asks for. It may
// as well answer a question, so it counts only where a linked fragment may have been shown.
func Typed(message string) bool {
	return strings.EqualFold(strings.Trim(message, " \t\r\n.!。\"'`“”„«»「」"), "inline")
}
