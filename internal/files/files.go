// Package files reads the files and the diffs that a form's content names, and keeps a copy of what was shown.
package files

import (
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/askform/askform/internal/content"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// largest leaves room in a form for an image's encoding.
const largest = 2 << 20

// Reader reads files for forms. The zero value reads any file, from the working folder.
type Reader struct {
	// Within, unless it is nil, lists the only folders that a file may lie under, once links are
	// followed. A relative path is tried in each.
	Within []string
}

// Wanted reports whether a form was refused for naming a file that has not been read.
func Wanted(err error) bool {
	bad, ok := errors.AsType[*validator.Error](err)
	isUnread := func(p validator.Problem) bool { return p.Code == validator.CodeFile }
	return ok && slices.ContainsFunc(bad.Result.Errors, isUnread)
}

// Fill returns a form's JSON with each file's text in it. The error is a [*validator.Error].
func (r Reader) Fill(definition []byte) ([]byte, error) {
	form, err := validator.CompileWithGit(definition, r.read, r.diff)
	if err != nil {
		return nil, err
	}
	return []byte(schema.FormatJSON(form.Whole().Source)), nil
}

// The errors complete a sentence that begins with the file's path.
var (
	errOutside = errors.New("is not under the working folder or one of the client's roots, so it is not read")
	errSpecial = errors.New("is not an ordinary file")
)

func (r Reader) read(path string) (string, error) {
	data, err := r.Bytes(path)
	switch cause, ok := errors.AsType[*fs.PathError](err); {
	case errors.Is(err, fs.ErrNotExist):
		return "", errors.New("does not exist")
	case ok:
		return "", fmt.Errorf("cannot be read: %w", cause.Err)
	case err != nil:
		return "", err
	}
	mediaType := http.DetectContentType(data)
	if extension := strings.ToLower(filepath.Ext(path)); extension == ".svg" {
		mediaType = "image/svg+xml"
	} else if extension == ".avif" {
		mediaType = "image/avif"
	}
	if start := "data:" + mediaType + ";base64,"; content.IsImage(start) && len(data) > 0 {
		return start + base64.StdEncoding.EncodeToString(data), nil
	}
	text, isText := Text(data)
	if !isText {
		return "", errors.New("is neither text nor a PNG, JPEG, GIF, WebP, AVIF or SVG image")
	}
	return text, nil
}

// Bytes reads an ordinary file of up to 2 MiB.
func (r Reader) Bytes(path string) ([]byte, error) {
	if r.Within == nil {
		return readFrom(os.Stat, os.Open, path)
	}
	missing := errOutside
	for _, folder := range r.Within {
		whole := path
		if !filepath.IsAbs(path) {
			whole = filepath.Join(folder, path)
		}
		target, err := filepath.EvalSymlinks(whole)
		if err != nil {
			// Whether a file exists elsewhere is not for the asker to learn.
			if isUnder(folder, whole) {
				missing = err
			}
			continue
		}
		for _, allowed := range r.Within {
			allowed, err = filepath.EvalSymlinks(allowed)
			if err == nil && isUnder(allowed, target) {
				return readUnder(allowed, target)
			}
		}
		return nil, errOutside
	}
	return nil, missing
}

func isUnder(folder, path string) bool {
	relative, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(relative)
}

// readUnder holds to the folder even if a link is changed meanwhile.
func readUnder(folder, path string) ([]byte, error) {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, err
	}
	defer root.Close() //nolint:errcheck // It is only read.
	relative, _ := filepath.Rel(folder, path)
	return readFrom(root.Stat, root.Open, relative)
}

// readFrom looks before it opens, since opening a pipe would wait for ever.
func readFrom(
	stat func(string) (fs.FileInfo, error), open func(string) (*os.File, error), path string,
) ([]byte, error) {
	info, err := stat(path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, errSpecial
	}
	file, err := open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // It is only read.
	data, err := io.ReadAll(io.LimitReader(file, largest+1))
	if len(data) > largest {
		return nil, &schema.SyntaxError{Reason: fmt.Sprintf("is larger than %d MiB", largest>>20), TooLarge: true}
	}
	return data, err
}
