package uploads

import (
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"

	"github.com/askform/askform/internal/terminal/dropped"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

// Describer gives the entry of the file at a typed path. It suits the validator's WithPaths.
type Describer = func(q *schema.Question, typed string) (schema.Object, error)

// Anywhere takes any file. A relative path starts from base, or for "" from the working folder.
func Anywhere(base string) Describer {
	return func(q *schema.Question, typed string) (schema.Object, error) {
		path := resolve(base, typed, exists)
		info, err := os.Stat(path) // Before it is opened, since opening a pipe would wait for ever.
		if refusal := refuseFile(q, path, info, err); refusal != nil {
			return nil, refusal
		}
		file, err := os.Open(path)
		if err != nil {
			return nil, refuseFile(q, path, nil, err)
		}
		defer file.Close() //nolint:errcheck // It is only read.
		return describe(q, path, path, file)
	}
}

// Unopened is for typed words that a model has passed on, and could have made up. It takes only a
// file that lies under one of some folders, once links are followed, and tells only what a listing
// of that folder would. A digest would let the model test its guesses at the text.
func Unopened(folders []string) Describer {
	return func(q *schema.Question, typed string) (schema.Object, error) {
		outside := Refused(words.In(q.Lang).Say("hint.file.outside", "path", strings.TrimSpace(typed)))
		missing := ""
		for _, folder := range folders {
			switch path, info, err := lookUnder(folder, typed); {
			case err == nil:
				return listed(q, path, info)
			case errors.Is(err, fs.ErrNotExist):
				missing = cmp.Or(missing, path)
			case errors.As(err, new(syscall.Errno)):
				return nil, refuseFile(q, path, nil, err)
			case !errors.Is(err, errElsewhere): // It is in this folder, as a link that leads out.
				return nil, outside
			}
		}
		if missing != "" {
			return nil, refuseFile(q, missing, nil, fs.ErrNotExist)
		}
		return nil, outside
	}
}

var errElsewhere = errors.New("not in this folder")

// lookUnder gives [fs.ErrNotExist] only for a path within the folder. Whether a file exists
// elsewhere is not for the asker to learn.
func lookUnder(folder, typed string) (path string, info fs.FileInfo, err error) {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return "", nil, errElsewhere
	}
	defer root.Close() //nolint:errcheck // It is only read.
	stat := func(path string) (fs.FileInfo, error) {
		relative, _ := filepath.Rel(folder, path) // On another drive it is "", which is not local.
		if !filepath.IsLocal(relative) {
			return nil, errElsewhere
		}
		return root.Stat(relative)
	}
	path = resolve(folder, typed, func(path string) bool {
		_, err := stat(path)
		return err == nil
	})
	info, err = stat(path)
	return path, info, err
}

// listed is the entry of a file that has not been opened.
func listed(q *schema.Question, path string, info fs.FileInfo) (schema.Object, error) {
	if refusal := refuseFile(q, path, info, nil); refusal != nil {
		return nil, refusal
	}
	return schema.Object{
		{Key: "name", Value: shownName(path)},
		{Key: "size", Value: json.Number(strconv.FormatInt(info.Size(), 10))},
		{Key: "media_type", Value: cmp.Or(typeByName(path), "application/octet-stream")},
		{Key: "path", Value: path},
	}, nil
}

// refuseFile words for the person what a look at a path has found wrong, or gives nil.
func refuseFile(q *schema.Question, path string, info fs.FileInfo, err error) error {
	say := words.In(q.Lang).Say
	switch cause, hasCause := errors.AsType[*fs.PathError](err); {
	case errors.Is(err, fs.ErrNotExist):
		return Refused(say("hint.file.missing", "path", path))
	case hasCause:
		return Refused(say("hint.file.unreadable", "path", path, "reason", cause.Err.Error()))
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return Refused(say("hint.file.special", "path", path))
	case info.Size() > int64(q.MaxBytes):
		return tooLarge(q, path)
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

var shellEscape = regexp.MustCompile(`\\(.)`)

// resolve gives the absolute path that a person means. That is one which a terminal has written for a dropped
// file, or a relative one in quotes or with backslashes. A file with the very name that was typed comes first.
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
	switch full := dropped.Paths(typed); {
	case exists(absolute(typed)):
	case len(full) == 1:
		bare = full[0]
	case len(typed) > 2 && typed[0] == typed[len(typed)-1] && strings.ContainsRune("'\"`", rune(typed[0])):
		bare = strings.ReplaceAll(typed[1:len(typed)-1], `'\''`, "'")
	case filepath.Separator == '/':
		bare = shellEscape.ReplaceAllString(typed, "$1")
	}
	return absolute(bare)
}
