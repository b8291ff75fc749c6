//go:build unix

package tty

import "golang.org/x/sys/unix"

// A process with no terminal cannot open one.
func (Terminal) reachesPerson() bool { return true }

func (t Terminal) inForeground() bool {
	front, err := unix.IoctlGetInt(int(t.In.Fd()), unix.TIOCGPGRP)
	own, _ := unix.Getpgid(0) // A process can always ask about itself.
	return err == nil && front == own
}

// DropTypeahead discards keys that were pressed before there was anything to answer.
func (t Terminal) DropTypeahead() {
	if state, err := unix.IoctlGetTermios(int(t.In.Fd()), getState); err == nil {
		_ = unix.IoctlSetTermios(int(t.In.Fd()), setStateAndFlush, state) // Reading it will fail too.
	}
}

// HideTyping stops the terminal from showing what is typed, until restore is called.
func (t Terminal) HideTyping() (restore func(), err error) {
	state, err := unix.IoctlGetTermios(int(t.In.Fd()), getState)
	if err != nil {
		return nil, err
	}
	hidden := *state
	hidden.Lflag &^= unix.ECHO
	restore = func() { _ = unix.IoctlSetTermios(int(t.In.Fd()), setStateAndFlush, state) } // Then the terminal has gone.
	return restore, unix.IoctlSetTermios(int(t.In.Fd()), setStateAndFlush, &hidden)
}
