package home

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// RemoveOlder removes the files in a folder that were last changed before a time, and reports
// whether any is left. A folder that cannot be read has none.
func RemoveOlder(folder string, before time.Time) (someLeft bool, err error) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		info, gone := entry.Info()
		if gone != nil {
			continue
		}
		if !info.ModTime().Before(before) {
			someLeft = true
			continue
		}
		failure := os.Remove(filepath.Join(folder, entry.Name()))
		if !errors.Is(failure, fs.ErrNotExist) { // Another process may have been quicker.
			err = errors.Join(err, failure)
		}
	}
	return someLeft, err
}
