package given

import (
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

// Describer gives the entry of the file at a typed path. It suits the validator's WithPaths.
type Describer = func(q *schema.Question, typed string) (schema.Object, error)

// Anywhere takes any file. A relative path starts from base, or for "" from the working folder.
func Anywhere(base string) Describer {
	return func(q *schema.Question, typed string) (schema.Object, error) {
		path := resolve(base, typed, exists)
		return describeAt(q, path, path, os.Stat, os.Open)
	}
}

// Under takes only a file that lies under a folder, once links are followed. It is for
// typed words that a model has passed on, and could have made up.
func Under(folder string) Describer {
	return func(q *schema.Question, typed string) (schema.Object, error) {
		root, err := os.OpenRoot(folder)
		if err != nil {
			return nil, err
		}
		defer root.Close() //nolint:errcheck // It is only read.
		within := func(path string) string {
			relative, _ := filepath.Rel(folder, path) // On another drive it is "", which is not local.
			return relative
		}
		path := resolve(folder, typed, func(path string) bool {
			_, err := root.Stat(within(path))
			return err == nil
		})
		if _, err := root.Stat(within(path)); !filepath.IsLocal(within(path)) || err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, Refused(words.In(q.Lang).Say("hint.file.outside", "path", path))
		}
		return describeAt(q, path, within(path), root.Stat, root.Open)
	}
}

// describeAt looks before it opens, since opening a pipe would wait for ever.
func describeAt(q *schema.Question, path, name string, stat func(string) (fs.FileInfo, error), open func(string) (*os.File, error)) (schema.Object, error) {
	var file *os.File
	info, err := stat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, Refused(words.In(q.Lang).Say("hint.file.missing", "path", path))
	case err != nil:
	case !info.Mode().IsRegular():
		return nil, Refused(words.In(q.Lang).Say("hint.file.special", "path", path))
	case info.Size() > int64(q.MaxBytes):
		return nil, tooLarge(q, path)
	default:
		file, err = open(name)
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, Refused(words.In(q.Lang).Say("hint.file.unreadable", "path", path, "reason", cause.Err.Error()))
	} else if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // It is only read.
	return describe(q, path, path, file)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

var shellEscape = regexp.MustCompile(`\\(.)`)

// resolve gives the absolute path that a person means. A terminal writes a dropped file in
// quotes, with backslashes, or as an address. A file with the very name that was typed comes first.
func resolve(base, typed string, exists func(string) bool) string {
	absolute := func(path string) string {
		if home, err := os.UserHomeDir(); err == nil && (path == "~" || strings.HasPrefix(path, "~/")) {
			path = home + path[1:]
		}
		if !filepath.IsAbs(path) {
			path = filepath.Join(base, path)
		}
		path, _ = filepath.Abs(path) // With no working folder, there is no such file.
		return path
	}
	typed = strings.TrimSpace(typed)
	bare := typed
	switch address, err := url.Parse(typed); {
	case exists(absolute(typed)):
	case len(typed) > 2 && typed[0] == typed[len(typed)-1] && strings.ContainsRune("'\"`", rune(typed[0])):
		bare = strings.ReplaceAll(typed[1:len(typed)-1], `'\''`, "'")
	case err == nil && address.Scheme == "file":
		bare = address.Path
	case filepath.Separator == '/':
		bare = shellEscape.ReplaceAllString(typed, "$1")
	}
	return absolute(bare)
}
