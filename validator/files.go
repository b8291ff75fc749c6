package validator

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/askform/askform/internal/content"
	"github.com/askform/askform/schema"
)

// CompileWithFiles is [Compile] for a form whose content may be {"file": PATH}. read gives
// the text of such a file, or for an image a data: address. Its error should say what is
// wrong with the file, as in "does not exist". It is also asked for each image that a Markdown
// file names. One that it does not give, or that the form has no room for, is shown as missing.
//
// The form that is returned holds those texts, and so does its Source. Its ID depends on
// them, so that a reply to one version of a file is never taken for another's.
func CompileWithFiles(definition []byte, read func(path string) (string, error)) (*Form, error) {
	return CompileWithGit(definition, read, nil)
}

// CompileWithGit is [CompileWithFiles] for a form whose content may be {"git": …} too. diff is given
// that object's "range", "staged" and "paths", and returns a unified diff.
func CompileWithGit(
	definition []byte,
	read func(path string) (string, error),
	diff func(revisions string, staged bool, paths []string) (string, error),
) (*Form, error) {
	form, faults := compile(definition)
	if !slices.ContainsFunc(faults, isFile) {
		return formOrError(form, faults)
	}
	faults = slices.DeleteFunc(faults, isFile)
	isSound := len(faults) == 0
	files := &fileReader{read: read, known: map[string]fileRead{}}
	diffs := &diffReader{diff: diff, known: map[string]fileRead{}}
	var filled []filledContent
	size := 0
	eachContent(form.source, func(holder schema.Object, at []string) {
		c := filledContent{holder: holder, pointer: pointer(at), path: fileOf(holder)}
		failure := fault{code: CodeFile, path: at}
		var err error
		switch {
		case size > schema.MaxBytes:
			return
		case c.path != "":
			failure.got = c.path
			c.text, err = files.text(c.path)
		case gitOf(holder) != nil && isSound: // Git is not run with keys that may be wrong.
			failure.path, c.path = join(at, "git"), diffName
			c.text, err = diffs.text(gitOf(holder))
		default:
			return
		}
		size += len(c.text)
		if size > schema.MaxBytes {
			reason := fmt.Sprintf("takes the form past %d MiB", schema.MaxBytes>>20)
			err = &schema.SyntaxError{Reason: reason, TooLarge: true}
		}
		if err != nil {
			faults = append(faults, blame([]fault{failure.causedBy(err)}, form.source, at[0])...)
		}
		filled = append(filled, c)
	})
	if len(faults) > 0 {
		return formOrError(nil, inOrder(faults, form.source))
	}
	id, _ := form.source.Get("form_id").(string)
	// The form must stand without its images, and no image is a reason to refuse it.
	plain, err := compileFilled(form.source, id, filled)
	if err != nil || !files.addImages(filled, roomForImages-size) {
		return plain, err
	}
	illustrated, err := compileFilled(form.source, id, filled)
	if err == nil {
		return illustrated, nil
	}
	return plain, nil
}

// filledContent is a content that named a file, with what was read for it.
type filledContent struct {
	holder              schema.Object
	pointer, path, text string
	images              schema.Object
}

// compileFilled writes into source, which the holders are parts of. id is the one that its author gave, or "".
func compileFilled(source schema.Object, id string, filled []filledContent) (*Form, error) {
	var read schema.Object
	for _, c := range filled {
		named := schema.Object{{Key: "name", Value: c.path}, {Key: "text", Value: c.text}}
		read = append(read, schema.Member{Key: c.pointer, Value: c.text})
		if c.images != nil {
			named.Set("images", c.images)
			read = append(read, schema.Member{Key: c.pointer + "/images", Value: c.images})
		}
		c.holder.Set("content", named)
	}
	if id != "" {
		const longestKept = 55 // of the 64 characters that an id may have
		source.Set("form_id", id[:min(len(id), longestKept)]+"."+schema.HashID(read)[:8])
	}
	return Compile([]byte(schema.FormatJSON(source)))
}

// fileReader reads each file once, however often a form names it.
type fileReader struct {
	read  func(path string) (string, error)
	known map[string]fileRead
}

type fileRead struct {
	text string
	err  error
}

func (r *fileReader) text(path string) (string, error) {
	file, ok := r.known[path]
	if !ok {
		file.text, file.err = r.read(path)
		r.known[path] = file
	}
	return file.text, file.err
}

const (
	// roomForImages is shared with the files' texts. It takes one image of 2 MiB, encoded.
	roomForImages = 3 << 20
	mostImages    = 100
)

// addImages reads the images that the texts name, in order, and reports whether it found any.
// An image takes room each time that it is drawn.
func (r *fileReader) addImages(filled []filledContent, room int) (found bool) {
	lastRead := len(r.known) + mostImages
	for i := range filled {
		c := &filled[i]
		addresses := content.Parse(c.path, c.text).MissingImages()
		uses := map[string]int{}
		for _, address := range addresses {
			uses[address]++
		}
		for _, address := range addresses {
			if uses[address] == 0 || len(r.known) == lastRead {
				continue
			}
			data, err := r.text(beside(c.path, content.ImagePath(address)))
			if err == nil && content.IsImage(data) && len(data) <= room/uses[address] {
				c.images = append(c.images, schema.Member{Key: address, Value: data})
				room, found = room-len(data)*uses[address], true
			}
			uses[address] = 0
		}
	}
	return found
}

func beside(file, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(file), path)
}

func isFile(f fault) bool { return f.code == CodeFile }

// causedBy completes the fault of a file or a diff that cannot be had.
func (f fault) causedBy(err error) fault {
	f.rule = err.Error()
	if syntax, ok := errors.AsType[*schema.SyntaxError](err); ok && syntax.TooLarge {
		f.code = CodeTooLarge
	}
	return f
}
