// Package tty opens the person's terminal, whatever has become of standard input and output.
package tty

import (
	"errors"
	"os"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/term"
)

// Terminal is the controlling terminal.
type Terminal struct{ In, Out *os.File }

var errNoTerminal = errors.New("there is no terminal to ask in: " +
	"run this in one (with ssh -t, or docker run -it), or use --in browser")

// Open fails if the process has no terminal, or one that no person can reach.
func Open() (Terminal, error) {
	in, out, err := tea.OpenTTY()
	if err != nil {
		return Terminal{}, errNoTerminal
	}
	t := Terminal{in, out}
	if !t.reachesPerson() {
		t.Close()
		return Terminal{}, errNoTerminal
	}
	return t, nil
}

// Close lets go of the terminal.
func (t Terminal) Close() {
	_, _ = t.In.Close(), t.Out.Close() // They may be one file.
}

// IsOurs reports whether the terminal can be taken without being asked for. An agent or
// an editor that runs a command shares its terminal with it, but gives it pipes, and a
// job in the background would be stopped.
func IsOurs() bool {
	t, err := Open()
	if err != nil {
		return false
	}
	defer t.Close()
	isAttached := term.IsTerminal(os.Stdin.Fd()) || term.IsTerminal(os.Stdout.Fd()) || term.IsTerminal(os.Stderr.Fd())
	return isAttached && t.inForeground()
}

// Width is in columns.
func (t Terminal) Width() int {
	if width, _, err := term.GetSize(t.Out.Fd()); err == nil && width > 0 {
		return width
	}
	return 80
}

// WantsLines reports whether the person needs plain lines, and no redrawn screen.
func WantsLines() bool {
	return os.Getenv("TERM") == "dumb" || os.Getenv("ACCESSIBLE") != ""
}
