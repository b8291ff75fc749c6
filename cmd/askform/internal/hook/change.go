package hook

import (
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"io/fs"
	"maps"
	"os"
	"strings"
	"unicode/utf8"

	"github.com/aymanbagabas/go-udiff"

	"github.com/askform/askform/internal/files"
	"github.com/askform/askform/internal/words"
)

// changeInputs names the texts of each tool that changes a file. A diff shows them.
var changeInputs = map[string][]string{"Edit": {"old_string", "new_string"}, "Write": {"content"}}

// cutChange takes the texts of a change out of a call's inputs. They are nil for any other call.
func cutChange(tool string, in inputs) (texts []string, rest inputs) {
	rest = maps.Clone(in)
	for _, name := range changeInputs[tool] {
		text, isText := in[name].(string)
		if !isText {
			return nil, in
		}
		texts = append(texts, text)
		delete(rest, name)
	}
	return texts, rest
}

// changeLine stands for the texts in a subject, so that a grant covers no other change.
// No input's line begins with a bracket.
func changeLine(texts []string) string {
	digest := sha256.Sum256([]byte(compact(texts)))
	return "(change " + base64.RawURLEncoding.EncodeToString(digest[:]) + ")"
}

// diffOf gives what an Edit or a Write would do to its file as that is now, or "" for any
// other call. Where it cannot tell, the diff has the call's own texts, and says so.
func diffOf(tool string, in inputs) string {
	texts, _ := cutChange(tool, in)
	if texts == nil {
		return ""
	}
	path, _ := in["file_path"].(string)
	data, err := files.Reader{}.Bytes(path)
	before, isNew := string(data), errors.Is(err, fs.ErrNotExist)
	known := isNew || err == nil && utf8.Valid(data)

	old, replacement, after := "", texts[len(texts)-1], texts[0]
	if len(texts) == 2 {
		old = texts[0]
		matches := strings.Count(before, old)
		known = known && (matches == 1 || matches > 1 && old != "" && in["replace_all"] == true)
		after = strings.ReplaceAll(before, old, replacement)
	}
	switch {
	case !known && len(texts) == 2:
		return unplaced(words.OfLocale(os.Getenv).Say("inbox.change.unplaced"), old, replacement)
	case !known:
		return unplaced(words.OfLocale(os.Getenv).Say("inbox.change.whole"), "", replacement)
	case isNew && after == "":
		return unplaced(words.OfLocale(os.Getenv).Say("inbox.change.new"), "", "")
	case before == after:
		return unplaced(words.OfLocale(os.Getenv).Say("inbox.change.none"), old, replacement)
	}
	// The two lines that name the file go, since the subject names it.
	hunks := strings.SplitAfterN(udiff.Unified("a", "b", before, after), "\n", 3)[2]
	if isNew {
		hunks = strings.Replace(hunks, "\n", " "+words.OfLocale(os.Getenv).Say("inbox.change.new")+"\n", 1)
	}
	return strings.TrimSuffix(hunks, "\n")
}

// unplaced is a hunk with no line numbers.
func unplaced(remark, removed, added string) string {
	var out strings.Builder
	out.WriteString("@@ -? +? @@ " + remark)
	for i, text := range []string{removed, added} {
		if sign := "\n" + "-+"[i:i+1]; text != "" {
			out.WriteString(sign + strings.ReplaceAll(text, "\n", sign))
		}
	}
	return out.String()
}
