package files

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/askform/askform/internal/home"
	"github.com/askform/askform/schema"
)

// keptFor is as long as the inbox keeps a record.
const keptFor = 30 * 24 * time.Hour

const shownFolder = "shown"

// PruneShown removes from askform's folder the copies that have had their time.
func PruneShown(folder string, now time.Time) error {
	_, err := home.RemoveOlder(filepath.Join(folder, shownFolder), now.Add(-keptFor))
	return err
}

// Shown is the copy of a form, with its files, as it was last shown. A reply may come after
// the files have changed, and to another process, so the copy is on the disk.
type Shown struct {
	// Definition is the form as it was written, with the files' paths.
	Definition []byte
	// Scope tells apart the showings of one definition that must not stand for each other.
	Scope string
}

// path first removes the old copies, so that none is ever recalled.
func (s Shown) path() (string, error) {
	folder, err := home.Folder("")
	if err == nil {
		_ = PruneShown(folder, time.Now()) // The next use tries again.
	}
	working, _ := os.Getwd() // Without one, only absolute paths can be read.
	text, _ := schema.DecodeText(s.Definition)
	value, _ := schema.ParseJSON(text) // The order of its keys and its spacing do not count.
	key := sha256.Sum256([]byte(schema.FormatJSON([]any{working, s.Scope, schema.HashID(schema.Object{{Value: value}})})))
	return filepath.Join(folder, shownFolder, fmt.Sprintf("%x.json", key[:16])), err
}

// Recall returns the copy, or nil if the form has not been shown.
func (s Shown) Recall() ([]byte, error) {
	path, err := s.path()
	if err != nil {
		return nil, nil //nolint:nilerr // With no folder, nothing can have been shown.
	}
	filled, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return filled, err
}

// Keep stores what [Reader.Fill] gave.
func (s Shown) Keep(filled []byte) error {
	path, err := s.path()
	if err == nil {
		err = replace(path, filled)
	}
	if err != nil {
		return fmt.Errorf("no copy of the form's files can be kept, to judge the reply by; "+
			"set ASKFORM_HOME to a folder that can be written: %w", err)
	}
	return nil
}

func replace(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(path), "new")
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	err = errors.Join(err, file.Close())
	if err != nil {
		return errors.Join(err, os.Remove(file.Name()))
	}
	return os.Rename(file.Name(), path)
}

// Use is what a form's files are wanted for.
type Use int

// The uses.
const (
	Check Use = iota // They are read, and no copy is kept.
	Show             // They are read, and a copy is kept.
	Judge            // The copy stands for them, if there is one.
)

// For returns a form's JSON with its files in it.
func (r Reader) For(use Use, s Shown) ([]byte, error) {
	if use == Judge {
		if filled, err := s.Recall(); filled != nil || err != nil {
			return filled, err
		}
	}
	filled, err := r.Fill(s.Definition)
	if err == nil && use == Show {
		err = s.Keep(filled)
	}
	return filled, err
}
