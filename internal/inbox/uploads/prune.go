package uploads

import (
	"errors"
	"path/filepath"
	"time"

	"github.com/askform/askform/internal/files"
	"github.com/askform/askform/internal/home"
)

// How long a secret is kept, and a file that belongs to no request.
const (
	SecretLife = 24 * time.Hour
	looseLife  = 30 * 24 * time.Hour
)

// Prune removes from askform's folder the secrets, the loose files and the copies of shown forms
// that have had their time.
func Prune(folder string, now time.Time) error {
	_, err := PruneSecrets(folder, now)
	_, looseErr := home.RemoveOlder(Loose(folder).path(), now.Add(-looseLife))
	return errors.Join(err, looseErr, files.PruneShown(folder, now))
}

// PruneSecrets does so for the secrets alone, and reports whether any is left.
func PruneSecrets(folder string, now time.Time) (someLeft bool, err error) {
	return home.RemoveOlder(filepath.Join(folder, secretsFolder), now.Add(-SecretLife))
}
