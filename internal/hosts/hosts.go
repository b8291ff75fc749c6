// Package hosts holds what is known of the terminal hosts: how much of a dialog each
// one shows, and what else it can ask with. The figures were measured in a terminal
// of 80 by 24, since a server is not told its size, at the versions that
// `make test-hosts` pins.
package hosts

import (
	"regexp"
	"strings"
	"time"
)

// Host is one MCP client. The zero value is one that is not known.
type Host struct {
	// Dialog is nil if the host has no form dialog.
	Dialog *Dialog
	// Basic is true if its dialog turns a form with a number or a list into yes or no.
	Basic bool
	// ShowsValues is true if its dialog shows an option's value beside its title.
	ShowsValues bool
	// DropsPictures is true if its model gets nothing of a result but the structuredContent, where there is any.
	DropsPictures bool
	// LongestQuestion is the most UTF-16 units that its AskUserQuestion takes in any one
	// text. It is 0 if its model has no such tool.
	LongestQuestion int
	// Screen is the room that the tool has without scrolling.
	Screen Screen
	// LongestCall is how long it lets a call that reports progress run, if that is
	// more than a minute without any setting.
	LongestCall time.Duration

	// Known is true if these figures were measured. The dialog of any other host may well choose
	// a first option by itself, as that of VS Code does.
	Known bool
}

// hosts are keyed by clientInfo.name.
var hosts = map[string]Host{
	"claude-code": {
		Dialog:          &Dialog{Columns: 73, MessageLines: 3, Title: 47, Description: 44, Label: 41},
		LongestQuestion: 1900,
		Screen:          Screen{Columns: 67, Rows: 16}, // as for checkboxes, with a row to spare
		LongestCall:     12 * time.Hour,
	},
	"codex-mcp-client": {Dialog: &Dialog{Columns: 76, Rows: 14, Label: 66}, Basic: true, DropsPictures: true},
	"opencode":         {LongestCall: 12 * time.Hour},
}

// vsCode matches the names of VS Code's builds, which share its dialog.
var vsCode = regexp.MustCompile(`^(Visual Studio Code|Code - OSS|code-server|VSCodium)`)

// Named returns the host that gives itself a name.
func Named(name string) Host {
	h, known := hosts[name]
	h.Known = known
	h.Basic = h.Basic || strings.Contains(strings.ToLower(name), "codex") // Its other clients share the dialog's schema.
	h.ShowsValues = vsCode.MatchString(name)
	return h
}
