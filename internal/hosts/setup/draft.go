package setup

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

const byteOrderMark = "\uFEFF"

// A draft is a file's text on its way to being changed. A missing file is an empty one.
type draft struct {
	path           string
	original, text string // both without the byte order mark
	mark, newline  string
	mode           fs.FileMode
	record         *record
	options        Options

	command       []string // the host's own way to make the change, or a part of it
	commandSpoils bool     // it would lose the file's layout, so the edit alone is made

	discard bool // the file is to be deleted, and its folder if that is then empty
	notes   []string
	err     error // the first failure, after which the text is not to be saved
}

func readDraft(path string) (*draft, error) {
	d := &draft{path: path, newline: "\n", mode: 0o600}
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return d, nil
	}
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a regular file", path)
	}
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	text, marked := strings.CutPrefix(string(content), byteOrderMark)
	if marked {
		d.mark = byteOrderMark
	}
	if strings.Contains(text, "\r\n") {
		d.newline = "\r\n"
	}
	d.original, d.text, d.mode = text, text, info.Mode().Perm()
	return d, nil
}

// Exists reports whether a path leads to anything.
func Exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// Text is the file's, as edited so far.
func (d *draft) Text() string {
	return d.text
}

// HasMarkOrCRLF reports whether the file has a byte order mark, or the line endings of Windows.
func (d *draft) HasMarkOrCRLF() bool {
	return d.mark != "" || d.newline != "\n"
}

func (d *draft) changed() bool {
	return d.discard || d.text != d.original
}

func (d *draft) note(format string, args ...any) {
	d.notes = append(d.notes, fmt.Sprintf(format, args...))
}

func (d *draft) fail(format string, args ...any) {
	if d.err == nil {
		d.err = fmt.Errorf(format, args...)
	}
}

func (d *draft) splice(start, end int, text string) {
	d.text = d.text[:start] + text + d.text[end:]
}

func (d *draft) lineStart(offset int) int {
	return strings.LastIndexByte(d.text[:offset], '\n') + 1
}

func (d *draft) indentAt(offset int) string {
	line := d.text[d.lineStart(offset):]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

func (d *draft) save() error {
	if !d.changed() {
		return nil
	}
	if d.discard {
		return removeWithFolder(d.path)
	}
	if err := replaceFile(linkTarget(d.path), d.mark+d.text, d.mode); err != nil {
		return fmt.Errorf("cannot write %s: %w", d.path, err)
	}
	return nil
}

func removeWithFolder(path string) error {
	if err := os.Remove(path); err != nil {
		return err
	}
	if info, err := os.Lstat(filepath.Dir(path)); err == nil && info.IsDir() {
		_ = os.Remove(filepath.Dir(path)) // It fails if the folder holds anything else.
	}
	return nil
}

// linkTarget follows symbolic links, even to a file that does not exist yet.
// Reading the draft has shown that they form no loop.
func linkTarget(path string) string {
	target, err := os.Readlink(path)
	if err != nil {
		return path
	}
	if !filepath.IsAbs(target) {
		// Join would resolve ".." without regard to linked folders.
		parent, _ := filepath.Split(path)
		target = parent + target
	}
	return linkTarget(target)
}

// replaceFile lets a reader see the old text or the new, and never a part. Only where a new file could
// not be given the owner and group of the old one does it write into that.
func replaceFile(path, text string, mode fs.FileMode) error {
	parent, name := filepath.Split(path)
	if err := makeFolders(parent); err != nil {
		return err
	}
	temporary, err := os.CreateTemp(parent, "."+name+".*")
	if err != nil {
		return err
	}
	defer os.Remove(temporary.Name()) //nolint:errcheck // It has gone if all went well.
	ownerErr := giveOwnerOf(path, temporary)
	_, err = temporary.WriteString(text)
	err = errors.Join(err, temporary.Chmod(mode), temporary.Sync(), temporary.Close())
	switch {
	case err != nil:
		return err
	case ownerErr == nil:
		return os.Rename(temporary.Name(), path)
	case Exists(path):
		return os.WriteFile(path, []byte(text), mode)
	}
	return ownerErr
}
