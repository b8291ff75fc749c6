package given

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// How long a secret is kept, and a file that belongs to no request.
const (
	secretLife = 24 * time.Hour
	looseLife  = 30 * 24 * time.Hour
)

// Prune removes the secrets and the loose files that have had their time.
func Prune(home string, now time.Time) error {
	_, err := PruneSecrets(home, now)
	_, looseErr := removeOlder(Loose(home).path(), now.Add(-looseLife))
	return errors.Join(err, looseErr)
}

// PruneSecrets does so for the secrets alone, and reports whether any is left.
func PruneSecrets(home string, now time.Time) (someLeft bool, err error) {
	return removeOlder(filepath.Join(home, secretsFolder), now.Add(-secretLife))
}

func removeOlder(folder string, before time.Time) (someLeft bool, err error) {
	for _, path := range list(folder, "") {
		if info, gone := os.Lstat(path); gone != nil {
			continue
		} else if !info.ModTime().Before(before) {
			someLeft = true
		} else if failure := os.Remove(path); !errors.Is(failure, fs.ErrNotExist) { // Another process may have been quicker.
			err = errors.Join(err, failure)
		}
	}
	return someLeft, err
}
