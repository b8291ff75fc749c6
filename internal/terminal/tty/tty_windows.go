package tty

import (
	"github.com/charmbracelet/x/term"
	"golang.org/x/sys/windows"
)

var getConsoleWindow = windows.NewLazySystemDLL("kernel32.dll").NewProc("GetConsoleWindow")

func (t Terminal) reachesPerson() bool {
	c := console{responds: term.IsTerminal(t.In.Fd()) && term.IsTerminal(t.Out.Fd())}
	handle, _, _ := getConsoleWindow.Call() // It is 0 if there is none.
	if window := windows.HWND(handle); window != 0 {
		var class [256]uint16
		_, _ = windows.GetClassName(window, &class[0], int32(len(class))) // Failing that, it has none.
		c.windowClass, c.visible = windows.UTF16ToString(class[:]), windows.IsWindowVisible(window)
	}
	return c.reachesPerson()
}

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
