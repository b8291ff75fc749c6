// Package handback lets a hook find the form behind a call of a host's question tool. The server that
// hands a form back keeps it in askform's folder, and marks the call with a ticket.
package handback

import (
	"crypto/rand"
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

// Asked is a whole form, with the "questions" of the one call that asks it.
type Asked struct {
	Form      string
	Questions json.RawMessage
}

const (
	ticketPrefix = "askform-"
	// keptFor is how long an entry waits, since most hosts have no hook to take it.
	keptFor = 24 * time.Hour
)

var isTicket = regexp.MustCompile(`^` + ticketPrefix + `[a-z2-7]{10}$`).MatchString

func folderIn(home string) string {
	return filepath.Join(home, "handed-back")
}

// Keep returns the ticket for [Take], and removes what has waited too long.
func Keep(home string, asked Asked) (ticket string, err error) {
	folder := folderIn(home)
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", err
	}
	prune(folder)
	data, err := json.Marshal(asked)
	if err != nil {
		return "", err
	}
	ticket = ticketPrefix + strings.ToLower(rand.Text()[:10])
	return ticket, os.WriteFile(filepath.Join(folder, ticket), data, 0o600)
}

// prune leaves to the next time whatever it cannot remove.
func prune(folder string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		info, err := entry.Info()
		if err == nil && time.Since(info.ModTime()) > keptFor {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}

// Take gives what a ticket stands for, once. The ticket has come through a model, and may be any text.
func Take(home, ticket string) (asked Asked, found bool) {
	if !isTicket(ticket) {
		return asked, false
	}
	path := filepath.Join(folderIn(home), ticket)
	data, err := os.ReadFile(path)
	if err != nil || os.Remove(path) != nil {
		return asked, false
	}
	err = json.Unmarshal(data, &asked)
	return asked, err == nil
}
