package tty

import "testing"

func TestOnlyAConsoleThatAPersonCanSeeIsTaken(t *testing.T) {
	for name, c := range map[string]struct {
		console
		taken bool
	}{
		"a console window":            {console{true, "ConsoleWindowClass", true}, true},
		"Windows Terminal, or SSH":    {console{true, "PseudoConsoleWindow", false}, true},
		"started with no window":      {console{true, "", false}, false},
		"started in a hidden window":  {console{true, "ConsoleWindowClass", false}, false},
		"handles that are no console": {console{false, "ConsoleWindowClass", true}, false},
	} {
		if got := c.reachesPerson(); got != c.taken {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
