package assets

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/askform/askform/internal/built"
)

// remembered is the stored file: a URL, and the build whose bytes it was seen to serve.
type remembered struct {
	URL   string `json:"url"`
	Build string `json:"build"`
}

func storedPath() (string, error) {
	config, err := os.UserConfigDir()
	if err != nil {
		return "", fmt.Errorf("there is no config folder to remember a URL in: %w", err)
	}
	return filepath.Join(config, "askform", "assets.json"), nil
}

// recall gives the zero value if nothing is remembered.
func recall() (remembered, error) {
	path, err := storedPath()
	if err != nil {
		return remembered{}, nil // With no folder there is no file.
	}
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return remembered{}, nil
	}
	if err != nil {
		return remembered{}, fmt.Errorf("the remembered URL cannot be read (%w)", err)
	}
	kept, err := decode(text)
	if err != nil {
		return remembered{}, fmt.Errorf("%s is damaged (%w)", path, err)
	}
	return kept, nil
}

func decode(text []byte) (remembered, error) {
	var kept remembered
	if json.Unmarshal(text, &kept) != nil || kept.URL == "" || kept.Build == "" {
		return kept, errors.New(`it should be JSON with the strings "url" and "build"`)
	}
	_, err := Folder(kept.URL)
	return kept, err
}

// Remember stores a URL that has passed [Check], and returns the file's path. The file is replaced
// whole, since a server may be reading it.
func Remember(url string) (string, error) {
	path, err := storedPath()
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return "", err
	}
	text, _ := json.Marshal(remembered{URL: url, Build: built.Build()}) // Strings cannot fail.
	next := fmt.Sprintf("%s.%d", path, os.Getpid())
	defer os.Remove(next) //nolint:errcheck // It is there only after a failure, which is reported.
	if err := os.WriteFile(next, append(text, '\n'), 0o600); err != nil {
		return "", err
	}
	return path, os.Rename(next, path)
}

// Forget removes what is remembered, even if it is damaged, and reports whether there was anything.
func Forget() (bool, error) {
	path, err := storedPath()
	if err != nil {
		return false, nil // With no folder there is no file.
	}
	err = os.Remove(path)
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	return err == nil, err
}
