package pane

import (
	"github.com/askform/askform/internal/files"
	"github.com/askform/askform/internal/inbox/uploads"
	"github.com/askform/askform/schema"
)

// localFiles is a request's way to this machine's files. A relative path starts from the asker's folder.
type localFiles struct {
	uploads.Folder
	base string
}

func (o *openRequest) localFiles() localFiles {
	return localFiles{uploads.For(o.terminal.store.Home(), o.ID), o.Folder}
}

func (l localFiles) AddFile(q *schema.Question, typed string) (schema.Object, error) {
	return l.Point(q, l.base, typed)
}

func (l localFiles) Complete(typed string, onlyFolders bool) []string {
	return files.Complete(l.base, typed, onlyFolders)
}
