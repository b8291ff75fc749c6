package hook

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

// The rules of an Edit are Claude Code's, as web/test/hosts/hook-change.test.ts sees it apply
// them. It has trimmed the ends of the new lines before a hook is given the call.

var errMultiplies = errors.New("the edit cannot be shown, since it would make the file larger than 4 MiB")

func editDiff(lang *words.Language, f file, c change, in inputs) (string, error) {
	if !f.isNew && !f.isText {
		return "", errUnknown
	}
	body, hasMark := strings.CutPrefix(f.text, byteOrderMark)
	after, err := replace(withLF(body), c, in["replace_all"] == true)
	if err != nil {
		return "", err
	}
	if hasMark {
		after = byteOrderMark + after
	}
	after, err = withEndingsOf(f.text, after)
	if err != nil {
		return "", err
	}
	return fileDiff(lang, f, after), nil
}

// replace gives errUnknown for an edit that Claude Code would refuse. It checks before it
// asks, so it must have found more in the file than this does.
func replace(text string, c change, all bool) (string, error) {
	if c.removed == "" {
		if strings.TrimFunc(text, isBlank) != "" {
			return "", errUnknown
		}
		return c.added, nil
	}
	if !strings.Contains(text, c.removed) {
		c = inQuotesOf(text, c)
	}
	if matches := strings.Count(text, c.removed); matches == 0 || matches > 1 && !all {
		return "", errUnknown
	}
	// To remove the end of a line also removes its break. Matches within a line then stay.
	if c.added == "" && !strings.HasSuffix(c.removed, "\n") && strings.Contains(text, c.removed+"\n") {
		c.removed += "\n"
	}
	growth := int64(strings.Count(text, c.removed)) * int64(len(c.added)-len(c.removed))
	if int64(len(text))+growth > schema.MaxBytes {
		return "", errMultiplies
	}
	return strings.ReplaceAll(text, c.removed, c.added), nil
}

func isBlank(r rune) bool {
	return unicode.IsSpace(r) || string(r) == byteOrderMark
}

var straighten = strings.NewReplacer("“", `"`, "”", `"`, "‘", "'", "’", "'").Replace

// inQuotesOf respells a change for the first passage that differs from it only in
// its quotes. The kinds of quote that are curly there become curly in the new text.
func inQuotesOf(text string, c change) change {
	ahead, _, found := strings.Cut(straighten(text), straighten(c.removed))
	if !found {
		return c
	}
	passage := string([]rune(text)[utf8.RuneCountInString(ahead):][:utf8.RuneCountInString(c.removed)])
	if strings.ContainsAny(passage, "“”") {
		c.added = curl(c.added, '"', '“', '”')
	}
	if strings.ContainsAny(passage, "‘’") {
		c.added = curl(c.added, '\'', '‘', '’')
	}
	return change{passage, c.added}
}

func curl(text string, straight, opening, closing rune) string {
	const beforeOpening = " \t\r\n([{—–"
	runes := []rune(text)
	for i, r := range runes {
		switch {
		case r != straight:
		case i == 0 || strings.ContainsRune(beforeOpening, runes[i-1]):
			runes[i] = opening
		default:
			runes[i] = closing
		}
	}
	return string(runes)
}
