// Package inbox asks a person in their browser, and waits.
package inbox

import "github.com/askform/askform/internal/inbox"

// The types that a program needs.
type (
	Inbox    = inbox.Inbox
	Options  = inbox.Options
	Question = inbox.Question
)

// New opens the inbox.
func New(options Options) (*Inbox, error) { return inbox.New(options) }
