// Package uploads keeps the files and the secrets that a person gives, in private folders
// beside the inbox's store, and vouches for them afterwards.
//
// An answer only claims a path. Nothing here opens a path because an answer names it: a
// file counts as given only if there is a receipt for that very entry.
package uploads

import (
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/askform/askform/schema"
)

// The folders within the home, and the endings of what is not a given file.
const (
	filesFolder   = "files"
	looseFolder   = "app" // within files, for those that belong to no request
	secretsFolder = "secrets"

	receiptEnding = ".receipt"
	partEnding    = ".partial"
)

// Folder holds what has been given for one request.
type Folder struct {
	home, name string
}

// For returns a request's folder. Its id is the asker's choice, so the name is a digest.
func For(home, request string) Folder {
	return Folder{home, fmt.Sprintf("%.12x", sha256.Sum256([]byte(request)))}
}

// Loose returns the folder for files that belong to no request, which [Prune] removes by their age.
func Loose(home string) Folder {
	return Folder{home, looseFolder}
}

func (f Folder) path(name ...string) string {
	return filepath.Join(append([]string{f.home, filesFolder, f.name}, name...)...)
}

func newName() string {
	return strings.ToLower(rand.Text())
}

// Receive streams a file into the folder, and returns its entry. Nothing is left of one
// that is refused, or that breaks off.
func (f Folder) Receive(q *schema.Question, name string, body io.Reader) (schema.Object, error) {
	part := newName()
	if _, err := f.Append(q, name, part, 0, body); err != nil {
		return nil, err
	}
	return f.Complete(q, name, part)
}

// ErrOutOfStep is for a piece that does not follow on from what has arrived.
var ErrOutOfStep = errors.New("the upload has lost its place")

// Append adds a piece to an upload, which its sender names, and returns the size so far.
func (f Folder) Append(q *schema.Question, name, upload string, offset int64, piece io.Reader) (size int64, err error) {
	if err := os.MkdirAll(f.path(), 0o700); err != nil {
		return 0, worded(q, err)
	}
	file, err := os.OpenFile(f.partPath(upload), os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	if err != nil {
		return 0, worded(q, err)
	}
	size, err = file.Seek(0, io.SeekEnd)
	if err == nil && size != offset {
		err = ErrOutOfStep
	}
	if err == nil {
		var written int64
		written, err = io.Copy(file, io.LimitReader(piece, int64(q.MaxBytes)+1-size))
		size += written
	}
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil && size > int64(q.MaxBytes) {
		err = tooLarge(q, name)
	}
	if err != nil {
		_ = os.Remove(file.Name()) // Failing that, it goes with the folder.
	}
	return size, worded(q, err)
}

func (f Folder) partPath(upload string) string {
	return f.path(fmt.Sprintf("%.12x", sha256.Sum256([]byte(upload))) + partEnding)
}

// Complete judges what has arrived of an upload, and gives it its lasting name. Of the
// person's name for it, only a plain extension is kept there, for tools that go by one.
func (f Folder) Complete(q *schema.Question, name, upload string) (schema.Object, error) {
	part, path := f.partPath(upload), f.path(newName()+plainExtension(name))
	defer os.Remove(part) //nolint:errcheck // It is gone if all went well.
	file, err := os.Open(part)
	if err != nil {
		return nil, worded(q, err)
	}
	entry, err := describe(q, name, path, file)
	if err = errors.Join(err, file.Close()); err != nil {
		return nil, worded(q, err)
	}
	if err := os.Rename(part, path); err != nil {
		return nil, worded(q, err)
	}
	if err := f.vouch(q, entry); err != nil {
		_ = os.Remove(path) // Failing that, it goes with the folder.
		return nil, err
	}
	return entry, nil
}

// Point takes a file where it lies, by the path that the person has typed.
func (f Folder) Point(q *schema.Question, base, typed string) (schema.Object, error) {
	entry, err := Anywhere(base)(q, typed)
	if err != nil {
		return nil, err
	}
	return entry, f.vouch(q, entry)
}

func (f Folder) receiptPath(entry schema.Object) string {
	return f.path(fmt.Sprintf("%x", sha256.Sum256([]byte(schema.FormatJSON(entry)))) + receiptEnding)
}

func (f Folder) vouch(q *schema.Question, entry schema.Object) error {
	if err := os.MkdirAll(f.path(), 0o700); err != nil {
		return worded(q, err)
	}
	return worded(q, os.WriteFile(f.receiptPath(entry), nil, 0o600))
}

// Holds reports whether the person gave this very entry, and its file is still there.
func (f Folder) Holds(entry schema.Object) bool {
	if _, err := os.Stat(f.receiptPath(entry)); err != nil {
		return false
	}
	_, err := os.Stat(pathOf(entry))
	return err == nil
}

func pathOf(entry schema.Object) string {
	path, _ := entry.Get("path").(string)
	return path
}

// Discard forgets a file, and removes it if it was received. One that was pointed to stays where it is.
func (f Folder) Discard(entry schema.Object) error {
	if !f.Holds(entry) {
		return nil
	}
	err := os.Remove(f.receiptPath(entry))
	if path := pathOf(entry); err == nil && filepath.Dir(path) == f.path() {
		err = os.Remove(path)
	}
	return err
}

// KeepOnly removes every file and secret but those of the entries.
func (f Folder) KeepOnly(entries []schema.Object) error {
	var kept []string
	for _, entry := range entries {
		kept = append(kept, pathOf(entry), f.receiptPath(entry))
	}
	var err error
	for _, path := range slices.Concat(list(f.path(), ""), list(filepath.Join(f.home, secretsFolder), f.name)) {
		if !slices.Contains(kept, path) {
			err = errors.Join(err, os.Remove(path))
		}
	}
	return err
}

// Remove removes the folder.
func (f Folder) Remove() error {
	return os.RemoveAll(f.path())
}

// list returns the paths in a folder whose names have a prefix. One that cannot be read has none.
func list(folder, prefix string) (paths []string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), prefix) {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths
}

// Entries returns the files in a canonical answer, or the secret that it is.
func Entries(q *schema.Question, answer any) (entries []schema.Object) {
	if secret, ok := answer.(schema.Object); ok && q.IsSecret() && len(secret) > 0 {
		return []schema.Object{secret}
	}
	files, _ := answer.([]any)
	for _, entry := range files {
		if file, ok := entry.(schema.Object); ok && q.TakesFiles() {
			entries = append(entries, file)
		}
	}
	return entries
}
