package tty

import "golang.org/x/sys/windows"

// Windows has no jobs in the background.
func (Terminal) inForeground() bool { return true }

// DropTypeahead discards keys that were pressed before there was anything to answer.
func (t Terminal) DropTypeahead() {
	_ = windows.FlushConsoleInputBuffer(windows.Handle(t.In.Fd())) // Reading it will fail too.
}
