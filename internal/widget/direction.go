package widget

import (
	"strings"
	"unicode"

	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

// A browser takes a line's direction from its first letter, which in Arabic or
// Hebrew is often that of a Latin name. Here most of the words decide.

const (
	leftToRightMark = "\u200e"
	rightToLeftMark = "\u200f"
)

func isRightToLeft(r rune) bool {
	if r < 0x590 || !unicode.IsLetter(r) {
		return false
	}
	return unicode.In(r, unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Nko)
}

func mostlyRightToLeft(s string) bool {
	rightToLeft, leftToRight := 0, 0
	for word := range strings.FieldsSeq(s) {
		if strings.ContainsFunc(word, isRightToLeft) {
			rightToLeft++
		} else if strings.ContainsFunc(word, unicode.IsLetter) {
			leftToRight++
		}
	}
	return rightToLeft > leftToRight || rightToLeft == leftToRight && rightToLeft > 1
}

// proseWriterFor takes the form's direction from its language, or without one from its title
// and questions.
func proseWriterFor(form *schema.Form) proseWriter {
	lang := words.In(form.Lang)
	if lang.Tag != "" {
		return proseWriter{lang, lang.RightToLeft}
	}
	texts := []string{form.Title}
	for _, q := range form.Questions {
		texts = append(texts, q.Text)
	}
	return proseWriter{lang, mostlyRightToLeft(strings.Join(texts, " "))}
}

// directed puts a mark before each line whose first letter would mislead. In a
// right-to-left form, one word of such a script is enough.
func (p proseWriter) directed(s string) string {
	if !strings.ContainsFunc(s, isRightToLeft) {
		return s
	}
	var out strings.Builder
	for line := range strings.Lines(s) {
		if at := strings.IndexFunc(line, isRightToLeft); at >= 0 {
			startsSo, runsSo := at == strings.IndexFunc(line, unicode.IsLetter), p.rightToLeft || mostlyRightToLeft(line)
			if runsSo && !startsSo {
				out.WriteString(rightToLeftMark)
			} else if startsSo && !runsSo {
				out.WriteString(leftToRightMark)
			}
		}
		out.WriteString(line)
	}
	return out.String()
}
