// Package readings carries what was read for a form's files and diffs to a page, which can read none.
package readings

import (
	"errors"
	"maps"
	"strings"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// errNotRead completes a sentence that begins with the file's path.
var errNotRead = errors.New("was not read for this page: name it in a form that askform is given, or put in its text")

// Take reads all that a form names, through the functions of [validator.CompileWithGit].
func Take(
	definition []byte,
	read func(path string) (string, error),
	diff func(revisions string, staged bool, paths []string) (string, error),
) map[string]schema.Reading {
	taken := map[string]schema.Reading{}
	note := func(key, text string, err error) (string, error) {
		taken[key] = schema.Reading{Text: text}
		if err != nil {
			taken[key] = schema.Reading{Problem: err.Error()}
		}
		return text, err
	}
	form, err := validator.CompileWithGit(definition,
		func(path string) (string, error) {
			text, err := read(path)
			return note(fileKey(path), text, err)
		},
		func(revisions string, staged bool, paths []string) (string, error) {
			text, err := diff(revisions, staged, paths)
			return note(diffKey(revisions, staged, paths), text, err)
		},
	)
	if err == nil {
		// Markdown can name any file as an image. What the form does not show must not be published with it.
		shown := schema.FormatJSON(form.Whole().Source)
		maps.DeleteFunc(taken, func(_ string, r schema.Reading) bool {
			return r.Problem != "" || !strings.Contains(shown, schema.FormatJSON(r.Text))
		})
	}
	return taken
}

// Compile gives the form that [Take] found, or the same problems.
func Compile(definition []byte, taken map[string]schema.Reading) (*validator.Form, error) {
	recall := func(key string) (string, error) {
		reading, ok := taken[key]
		switch {
		case !ok:
			return "", errNotRead
		case reading.Problem != "":
			return "", errors.New(reading.Problem)
		}
		return reading.Text, nil
	}
	return validator.CompileWithGit(definition,
		func(path string) (string, error) { return recall(fileKey(path)) },
		func(revisions string, staged bool, paths []string) (string, error) {
			return recall(diffKey(revisions, staged, paths))
		},
	)
}

func fileKey(path string) string { return "file " + path }

func diffKey(revisions string, staged bool, paths []string) string {
	return "git " + schema.FormatJSON([]any{revisions, staged, paths})
}
