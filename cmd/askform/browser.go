package main

import (
	"os"
	"os/exec"
	"runtime"
	"time"
)

const noBrowser = "No browser could be started: open the address above."

// openBrowser reports whether a browser seems to have started. It is detached, so
// that it holds none of this process's pipes open, and outlives a Ctrl-C.
func openBrowser(url string) bool {
	for _, opener := range openers() {
		cmd := exec.Command(opener[0], append(opener[1:], url)...)
		cmd.SysProcAttr = detached()
		if cmd.Start() != nil {
			continue
		}
		ended := make(chan error, 1)
		go func() { ended <- cmd.Wait() }()
		select {
		case err := <-ended:
			if err == nil {
				return true
			}
		case <-time.After(time.Second): // Some run for as long as the browser does.
			return true
		}
	}
	return false
}

func openers() (commands [][]string) {
	if own := os.Getenv("BROWSER"); own != "" {
		commands = append(commands, []string{own})
	}
	switch runtime.GOOS {
	case "darwin":
		return append(commands, []string{"open"})
	case "windows":
		return append(commands, []string{"rundll32", "url.dll,FileProtocolHandler"})
	}
	return append(commands, []string{"xdg-open"}, []string{"wslview"})
}
