package hook

import (
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"maps"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/askform/askform/internal/words"
)

// change has the texts of a call that changes a file. Only an Edit names what it removes.
type change struct{ removed, added string }

// changer is a tool that changes a file.
type changer struct {
	// removed and added name the inputs that hold the texts.
	removed, added string
	// diff gives what the call would do to the file, or errUnknown.
	diff func(*words.Language, file, change, inputs) (string, error)
}

var changers = map[string]changer{
	"Edit":         {"old_string", "new_string", editDiff},
	"Write":        {"", "content", writeDiff},
	"NotebookEdit": {"", "new_source", cellDiff},
}

var errUnknown = errors.New("the outcome cannot be known")

// cutChange takes the texts of a change out of a call's inputs. It is nil for any other call.
func cutChange(tool string, in inputs) (_ *change, rest inputs) {
	names, isChange := changers[tool]
	added, hasAdded := in[names.added].(string)
	removed, hasRemoved := "", true
	if names.removed != "" {
		removed, hasRemoved = in[names.removed].(string)
	}
	if !isChange || !hasAdded || !hasRemoved {
		return nil, in
	}
	rest = maps.Clone(in)
	delete(rest, names.added)
	if names.removed != "" {
		delete(rest, names.removed)
	}
	return &change{removed, added}, rest
}

// line stands for the texts in a subject, so that a grant covers no other change.
// No input's line begins with a bracket.
func (c change) line() string {
	return "(change " + digest([]byte(compact([]string{c.removed, c.added}))) + ")"
}

// digest may stand in a file's name.
func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return base64.RawURLEncoding.EncodeToString(sum[:])
}

// alone writes the change as a hunk with no line numbers, and nothing of its file.
func (c change) alone(remark string) string {
	hunk := "@@ -? +? @@ " + remark
	if c.removed != "" {
		hunk += strings.ReplaceAll("\n"+c.removed, "\n", "\n-")
	}
	if c.added != "" {
		hunk += strings.ReplaceAll("\n"+c.added, "\n", "\n+")
	}
	return hunk
}

// diffOf gives what a tool's change would do to its file. Where that cannot be
// known, it has the call's own texts, and says so.
func diffOf(lang *words.Language, tool string, f file, c change, in inputs) (string, error) {
	diff, err := changers[tool].diff(lang, f, c, in)
	if errors.Is(err, errUnknown) {
		return c.alone(lang.Say("inbox.change.unknown")), nil
	}
	return diff, err
}

func writeDiff(lang *words.Language, f file, c change, _ inputs) (string, error) {
	switch {
	case f.isTooLarge:
		return c.alone(lang.Say("inbox.change.whole")), nil
	case !f.isNew && !f.isText:
		return "", errUnknown
	}
	after := c.added // With its own line endings, whatever the file's were.
	if strings.HasPrefix(f.text, byteOrderMark) && after != "" {
		after = byteOrderMark + strings.TrimPrefix(after, byteOrderMark)
	}
	return fileDiff(lang, f, after), nil
}

func fileDiff(lang *words.Language, f file, after string) string {
	switch {
	case f.isNew:
		return hunks("", after, lang.Say("inbox.change.new"))
	case f.text == after:
		return change{}.alone(lang.Say("inbox.change.none"))
	}
	return hunks(f.text, after, "")
}

// hunks is a unified diff that names no file, since the subject does. Any remark is on its first line.
func hunks(before, after, remark string) string {
	if before == after {
		return change{}.alone(remark)
	}
	diff := strings.SplitAfterN(udiff.Unified("a", "b", before, after), "\n", 3)[2]
	if remark != "" {
		diff = strings.Replace(diff, "\n", " "+remark+"\n", 1)
	}
	return strings.TrimSuffix(diff, "\n")
}
