// Package fallback knows what comes back from a linked fragment that showed no form. None of it
// is an answer, though a text question would take it for one.
package fallback

import "strings"

// What the page's two buttons send begins with "The form" and its title, and goes on so.
const (
	NotStarted = "could not start here. This is not an answer."
	NotShown   = "was not shown, because the validator found problems in it. This is not an answer."
)

// Phrase is what a fragment without its script asks the person to type, in every language.
const Phrase = "askform inline"

// Is reports whether a chat message says that no form was shown.
func Is(message string) bool {
	return AsksForInline(message) || strings.Contains(message, NotShown)
}

// AsksForInline reports whether a chat message says that a form could not load. A host may put a button's
// message into a box that already has words, and a person may add a few to the [Phrase].
func AsksForInline(message string) bool {
	const longestTyped = 80 // bytes. More is prose that only mentions it.
	isTyped := len(message) <= longestTyped && strings.Contains(strings.ToLower(message), Phrase)
	return isTyped || strings.Contains(message, NotStarted)
}
