package hook

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/askform/askform/internal/home"
)

// Claude Code takes no words with a prompt's approval. So the person's note waits in a
// file, for the event that tells of the call's result.

func (h Handler) notesFolder(e event) (string, error) {
	folder, err := home.Folder(h.Inbox.Home)
	return filepath.Join(folder, "notes", digest([]byte(e.Chat))), err
}

// agentNotes begins the name of every note for the event's agent, and callNotes that of every note on its call.
func (e event) agentNotes() string { return digest([]byte(e.agentKey())) }
func (e event) callNotes() string  { return e.agentNotes() + digest([]byte(e.promptKey())) }

func (h Handler) keepNote(e event, note string) error {
	folder, err := h.notesFolder(e)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	kept, err := os.CreateTemp(folder, e.callNotes())
	if err != nil {
		return err
	}
	_, err = kept.WriteString(note)
	return errors.Join(err, kept.Close())
}

// deliverNotes gives the model each waiting note whose name begins with prefix, once.
func (h Handler) deliverNotes(e event, prefix string, output io.Writer) error {
	folder, err := h.notesFolder(e)
	if err != nil {
		return err
	}
	waiting, _ := os.ReadDir(folder) // Most chats have none.
	var notes []string
	var failure error
	for _, entry := range waiting {
		if !strings.HasPrefix(entry.Name(), prefix) {
			continue
		}
		note, err := take(filepath.Join(folder, entry.Name()))
		if err == nil {
			notes = append(notes, note)
		} else if !errors.Is(err, fs.ErrNotExist) {
			failure = fmt.Errorf("a note has not reached the model: %w", err)
		}
	}
	if notes == nil {
		return failure
	}
	return errors.Join(failure, write(output, map[string]string{
		"hookEventName": e.Name, "additionalContext": strings.Join(notes, "\n\n"),
	}))
}

// take succeeds for only one of the processes that try it.
func take(path string) (string, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	return string(text), os.Remove(path)
}

func (h Handler) dropNotes(e event) error {
	folder, err := h.notesFolder(e)
	if err != nil {
		return err
	}
	return os.RemoveAll(folder)
}
