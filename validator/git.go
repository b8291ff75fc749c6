package validator

import (
	"errors"
	"fmt"

	"github.com/askform/askform/schema"
)

// diffName is what a diff from git is called in the form. It says how the text is read.
const diffName = "changes.diff"

// mostDiffs bounds how often one form has git run.
const mostDiffs = 20

// gitOf returns what a holder's content is still to get from git, or nil.
func gitOf(holder schema.Object) schema.Object {
	source, _ := holder.Get("content").(schema.Object)
	wanted, isObject := source.Get("git").(schema.Object)
	if !isObject || len(source) != 1 {
		return nil
	}
	return append(schema.Object{}, wanted...)
}

// diffReader gets each diff once, however often a form names it.
type diffReader struct {
	diff  func(revisions string, staged bool, paths []string) (string, error)
	known map[string]fileRead
}

func (r *diffReader) text(wanted schema.Object) (string, error) {
	key := schema.FormatJSON(wanted)
	read, isKnown := r.known[key]
	switch {
	case isKnown:
		return read.text, read.err
	case r.diff == nil:
		return "", errors.New(asksGit)
	case len(r.known) == mostDiffs:
		return "", &schema.SyntaxError{Reason: fmt.Sprintf("a form may ask git for %d diffs", mostDiffs), TooLarge: true}
	}
	revisions, _ := wanted.Get("range").(string)
	listed, _ := wanted.Get("paths").([]any)
	paths := make([]string, len(listed))
	for i, path := range listed {
		paths[i], _ = path.(string)
	}
	read.text, read.err = r.diff(revisions, wanted.Get("staged") == true, paths)
	r.known[key] = read
	return read.text, read.err
}
