package store

import (
	"os"
	"testing"

	"github.com/askform/askform/validator"
)

// An asker that is stopped or killed cannot remove its own preview.
func TestAPreviewGoesWithoutItsAskersHelp(t *testing.T) {
	folder := t.TempDir()
	s := open(t, folder)
	for ending, end := range map[string]func(id string, die func()){
		"answered":             func(id string, _ func()) { must(s.Finish(id, Answer{Status: validator.Answered})) },
		"cancelled":            func(id string, _ func()) { must(s.Cancel(id, Withdrawn)) },
		"killed, and reopened": func(_ string, die func()) { die(); open(t, folder) },
		"killed, and noticed":  func(_ string, die func()) { die(); _, _, _ = s.Waiting() },
	} {
		id := NewID("a")
		die := must(s.Await(id))
		check(t, s.KeepPreview(id, "text"))
		s.DropPreviews() // As another process may, before the request is added.
		r := must(s.Add(Request{Summary: Summary{ID: id}, Approval: "{}"}))
		s.DropPreviews()
		if got := must(s.Preview(r.Summary)); got != "text" {
			t.Errorf("%s: while open, got %q", ending, got)
		}
		end(id, die)
		if _, err := os.Stat(s.previewPath(id)); !os.IsNotExist(err) {
			t.Errorf("%s: the preview is left: %v", ending, err)
		}
		die()
	}
}
