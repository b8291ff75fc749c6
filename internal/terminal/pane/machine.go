package pane

import (
	"github.com/askform/askform/internal/files"
	"github.com/askform/askform/internal/inbox/uploads"
	"github.com/askform/askform/schema"
)

// machine is a request's way to this machine's files. A relative path starts from the asker's folder.
type machine struct {
	uploads.Folder
	base string
}

func (s *sitting) machine() machine {
	return machine{uploads.For(s.desk.store.Home(), s.ID), s.Folder}
}

func (m machine) AddFile(q *schema.Question, typed string) (schema.Object, error) {
	return m.Point(q, m.base, typed)
}

func (m machine) Complete(typed string, onlyFolders bool) []string {
	return files.Complete(m.base, typed, onlyFolders)
}
