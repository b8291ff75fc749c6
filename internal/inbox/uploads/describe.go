package uploads

import (
	"bufio"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"

	"github.com/askform/askform/internal/media"
	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

// Refused is a file or a secret that does not answer its question. Its text is for the person.
type Refused string

func (r Refused) Error() string { return string(r) }

func tooLarge(q *schema.Question, name string) error {
	lang := words.In(q.Lang)
	return Refused(lang.Say("hint.file.too_large", "name", shownName(name), "size", lang.Size(int64(q.MaxBytes))))
}

// worded puts a full disk in the person's words.
func worded(q *schema.Question, err error) error {
	if errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT) {
		return errors.New(words.In(q.Lang).Say("refusal.disk_full"))
	}
	return err
}

// describe reads a file to its end, and gives its entry if the validator takes that.
func describe(q *schema.Question, name, path string, file io.Reader) (schema.Object, error) {
	reader, digest := bufio.NewReader(io.LimitReader(file, int64(q.MaxBytes)+1)), sha256.New()
	start, _ := reader.Peek(media.Sniffed) // A shorter file gives all that it has, and Copy meets any error again.
	name = shownName(name)
	mediaType := media.TypeOf(typeByName(name), start)
	size, err := io.Copy(digest, reader)
	if err != nil {
		return nil, err
	}
	entry := schema.Object{
		{Key: "name", Value: name},
		{Key: "size", Value: json.Number(strconv.FormatInt(size, 10))},
		{Key: "media_type", Value: mediaType},
		{Key: "sha256", Value: hex.EncodeToString(digest.Sum(nil))}, {Key: "path", Value: path},
	}
	if _, hint := session.Alone(q, []any{entry}); hint != "" {
		return nil, Refused(hint)
	}
	return entry, nil
}

// shownName is the last part of a name, so that a program which saves the file under it stays in its own folder.
func shownName(name string) string {
	const longest = 255
	name = strings.TrimSpace(name[strings.LastIndexAny(name, `/\`)+1:])
	name = strings.ToValidUTF8(name[max(0, len(name)-longest):], "")
	if strings.Trim(name, ". ") == "" {
		return "file"
	}
	return name
}

var extensionPattern = regexp.MustCompile(`^\.[a-z0-9]{1,6}$`)

func plainExtension(name string) string {
	return extensionPattern.FindString(strings.ToLower(filepath.Ext(name)))
}

func typeByName(name string) string {
	systemType, _, _ := strings.Cut(mime.TypeByExtension(media.Extension(name)), ";")
	return media.ByName(name, systemType)
}
