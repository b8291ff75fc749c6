package text

import (
	"strings"
	"unicode"
)

// fenceOf returns the run of backticks, or of three or more tildes, that text begins with.
func fenceOf(text string) string {
	if strings.HasPrefix(text, "~~~") {
		return text[:len(text)-len(strings.TrimLeft(text, "~"))]
	}
	return text[:len(text)-len(strings.TrimLeft(text, "`"))]
}

// isLanguage reports whether what follows a fence on its line is nothing, or a name such as "c++".
func isLanguage(info string) bool {
	info = strings.TrimSpace(info)
	return !strings.ContainsFunc(info, func(r rune) bool {
		return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("+#_-", r)
	}) && (info == "" || unicode.IsLetter(rune(info[0])))
}

// opensBlock returns the fence of a trimmed line that opens a block of code, or "".
func opensBlock(text string) string {
	if fence := fenceOf(text); len(fence) >= 3 && isLanguage(text[len(fence):]) {
		return fence
	}
	return ""
}

// unfence returns what Markdown's code marks hold, if one pair of them goes around all
// of typed. Beside prose or a second pair they are part of the text, which stays as it is.
func unfence(typed string) (string, bool) {
	text := strings.TrimSpace(typed)
	fence := fenceOf(text)
	inner, closed := strings.CutSuffix(text[len(fence):], fence)
	if fence == "" || !closed {
		return typed, false
	}
	info, body, _ := strings.Cut(inner, "\n")
	if len(fence) >= 3 && isLanguage(info) && strings.HasSuffix(strings.TrimRight(inner, " \t"+fence[:1]), "\n") {
		body = strings.TrimRight(body, fence[:1])
		for line := range strings.Lines(body) {
			if strings.HasPrefix(strings.TrimSpace(line), fence) {
				return typed, false
			}
		}
		return strings.TrimLeft(strings.TrimRight(body, " \t\n"), "\n"), true
	}
	if fence[0] != '`' || strings.Contains(inner, fence) || strings.HasSuffix(inner, "`") {
		return typed, false
	}
	return strings.TrimSpace(inner), true
}

// isFenced is true where [unfence] finds a fence, and not just the marks of inline code.
func isFenced(typed string) bool {
	_, ok := unfence(typed)
	return ok && len(fenceOf(strings.TrimSpace(typed))) >= 3
}

// afterBlock returns what follows the line that closes a fence.
func afterBlock(text, fence string) (rest string, closed bool) {
	end := 0
	for line := range strings.Lines(text) {
		end += len(line)
		if mark := strings.TrimSpace(line); strings.HasPrefix(mark, fence) && fenceOf(mark) == mark {
			return text[end:], true
		}
	}
	return "", false
}
