package uploads

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/schema"
)

// KeepSecret judges a secret's value, and writes it to a file that only this user can read.
// It returns that file's path.
func (f Folder) KeepSecret(q *schema.Question, value string) (string, error) {
	response, hint := session.Alone(q, value)
	if hint != "" {
		return "", Refused(hint)
	}
	folder := filepath.Join(f.home, secretsFolder)
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", worded(q, err)
	}
	file, err := os.OpenFile(filepath.Join(folder, f.name+"-"+newName()), os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return "", worded(q, err)
	}
	_, err = file.WriteString(response.(string))
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		_ = os.Remove(file.Name()) // Failing that, it goes after a day.
		return "", worded(q, err)
	}
	return file.Name(), nil
}

// AnySecret reports whether a home holds a secret.
func AnySecret(home string) bool {
	return list(filepath.Join(home, secretsFolder), "") != nil
}

// DropSecretsNotIn removes the request's secrets, except those whose files a result's JSON names.
func (f Folder) DropSecretsNotIn(result string) {
	for _, path := range list(filepath.Join(f.home, secretsFolder), f.name) {
		if !strings.Contains(result, filepath.Base(path)) {
			_ = os.Remove(path) // Failing that, it goes after a day.
		}
	}
}

// HoldsSecret reports whether a path is that of a secret which was given for this request, and is still kept.
func (f Folder) HoldsSecret(path string) bool {
	inFolder := filepath.Dir(path) == filepath.Join(f.home, secretsFolder) && path == filepath.Clean(path)
	return inFolder && strings.HasPrefix(filepath.Base(path), f.name) && exists(path)
}
