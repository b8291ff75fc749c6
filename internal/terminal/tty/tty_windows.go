package tty

import "golang.org/x/sys/windows"

// Windows has no jobs in the background.
func (Terminal) inForeground() bool { return true }

// DropTypeahead discards keys that were pressed before there was anything to answer.
func (t Terminal) DropTypeahead() {
	_ = windows.FlushConsoleInputBuffer(windows.Handle(t.In.Fd())) // Reading it will fail too.
}

// HideTyping stops the terminal from showing what is typed, until restore is called.
func (t Terminal) HideTyping() (restore func(), err error) {
	var mode uint32
	console := windows.Handle(t.In.Fd())
	if err := windows.GetConsoleMode(console, &mode); err != nil {
		return nil, err
	}
	restore = func() { _ = windows.SetConsoleMode(console, mode) } // Then the console has gone.
	return restore, windows.SetConsoleMode(console, mode&^windows.ENABLE_ECHO_INPUT)
}
