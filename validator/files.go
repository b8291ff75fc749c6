package validator

import (
	"errors"
	"fmt"
	"slices"

	"github.com/askform/askform/schema"
)

// CompileWithFiles is [Compile] for a form whose content may be {"file": PATH}. read gives
// the text of such a file, or for an image a data: address. Its error should say what is
// wrong with the file, as in "does not exist".
//
// The form that is returned holds those texts, and so does its Source. Its ID depends on
// them, so that a reply to one version of a file is never taken for another's.
func CompileWithFiles(definition []byte, read func(path string) (string, error)) (*Form, error) {
	form, faults := compile(definition)
	if !slices.ContainsFunc(faults, isFile) {
		return formOrError(form, faults)
	}
	faults = slices.DeleteFunc(faults, isFile)
	var texts schema.Object
	size := 0
	eachContent(form.source, func(holder schema.Object, at []string) {
		path := fileOf(holder)
		if path == "" || size > schema.MaxBytes {
			return
		}
		text, err := read(path)
		if size += len(text); size > schema.MaxBytes {
			err = &schema.SyntaxError{Reason: fmt.Sprintf("takes the form past %d MiB", schema.MaxBytes>>20), TooLarge: true}
		}
		if err != nil {
			faults = append(faults, blame([]fault{fileFault(path, at, err)}, form.source, at[0])...)
		}
		holder.Set("content", schema.Object{{Key: "name", Value: path}, {Key: "text", Value: text}})
		texts = append(texts, schema.Member{Key: pointer(at), Value: text})
	})
	if len(faults) > 0 {
		return formOrError(nil, inOrder(faults, form.source))
	}
	if id, _ := form.source.Get("form_id").(string); id != "" {
		const longestKept = 55 // of the 64 characters that an id may have
		form.source.Set("form_id", id[:min(len(id), longestKept)]+"."+schema.HashID(texts)[:8])
	}
	return Compile([]byte(schema.FormatJSON(form.source)))
}

func isFile(f fault) bool { return f.code == CodeFile }

func fileFault(path string, at []string, err error) fault {
	f := fault{code: CodeFile, path: at, got: path, rule: err.Error()}
	if syntax, ok := errors.AsType[*schema.SyntaxError](err); ok && syntax.TooLarge {
		f.code = CodeTooLarge
	}
	return f
}
