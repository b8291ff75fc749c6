package hook

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"

	"github.com/askform/askform/internal/files"
	"github.com/askform/askform/schema"
)

const byteOrderMark = "\ufeff"

// file is what a change finds at its path, at one moment.
type file struct {
	isNew, isTooLarge, isText bool
	// text keeps any byte-order mark.
	text string
	// line stands for the file in a subject, so that a grant covers the change to no other content.
	line string
}

func readFile(path string) file {
	data, err := files.Reader{}.Bytes(path)
	if errors.Is(err, fs.ErrNotExist) {
		return file{isNew: true, line: "(new file)"}
	}
	var f file
	if err == nil {
		f.text, f.isText = decode(data)
	} else {
		fault, isFault := errors.AsType[*schema.SyntaxError](err)
		f.isTooLarge = isFault && fault.TooLarge
		data = outline(path)
	}
	f.line = "(file " + digest(data) + ")"
	return f
}

// outline stands for content that cannot be read. No text begins as it does.
func outline(path string) []byte {
	info, err := os.Stat(path)
	if err != nil {
		return []byte{0}
	}
	return fmt.Append([]byte{0}, info.Size(), info.ModTime().UnixNano())
}

// decode takes the encodings that Claude Code writes: UTF-8, and little-endian UTF-16 with its mark.
func decode(data []byte) (text string, isText bool) {
	if bytes.HasPrefix(data, []byte{0xFF, 0xFE}) {
		decoded, err := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder().Bytes(data)
		if err != nil || bytes.ContainsRune(decoded, utf8.RuneError) {
			return "", false
		}
		data = decoded
	}
	text = string(data)
	if !utf8.ValidString(text) || strings.Contains(text, "\x00") {
		return "", false
	}
	return text, true
}
