package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/askform/askform/validator"
)

// A preview is text that is shown with an approval only while it is open. It is a file of its own, named
// by the request's id, because what SQLite has once held may stay in its log after it is deleted.
const previewsFolder = "previews"

func (s *Store) previewPath(id string) string {
	return filepath.Join(s.Home(), previewsFolder, id)
}

// KeepPreview is for an approval's asker, after [Store.Await] and before [Store.Add].
func (s *Store) KeepPreview(id, text string) error {
	path := s.previewPath(id)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return s.explain(err)
	}
	return s.explain(os.WriteFile(path, []byte(text), 0o600))
}

// Preview returns that of an open approval, and otherwise "".
func (s *Store) Preview(r Summary) (string, error) {
	if !r.IsApproval || r.Status != validator.Pending {
		return "", nil
	}
	text, err := os.ReadFile(s.previewPath(r.ID))
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return string(text), s.explain(err)
}

// DropPreviews removes each preview whose request has finished or whose asker has gone. It runs whenever
// a request ends and whenever the store is opened, so what cannot be removed now is tried again.
func (s *Store) DropPreviews() {
	previews, _ := os.ReadDir(filepath.Join(s.Home(), previewsFolder))
	if len(previews) == 0 {
		return
	}
	askers, err := s.Askers() // After the folder is read, since an asker takes its lock first.
	if err != nil {
		return
	}
	for _, preview := range previews {
		id := preview.Name()
		status, err := s.Status(id) // It is not found if its asker is about to add it.
		finished := err == nil && status != validator.Pending
		if finished || !askers.Await(id) {
			_ = os.Remove(s.previewPath(id))
		}
	}
}
