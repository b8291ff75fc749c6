//go:build unix

package tty

import "golang.org/x/sys/unix"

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
