package hook

import (
	"slices"
	"strings"
	"unicode/utf16"
)

func withLF(text string) string {
	return strings.ReplaceAll(text, "\r\n", "\n")
}

func withCRLF(text string) string {
	return strings.ReplaceAll(withLF(text), "\n", "\r\n")
}

// prefersCRLF goes by the start of a file alone, as JavaScript counts characters.
func prefersCRLF(text string) bool {
	const sample = 4096
	units := utf16.Encode([]rune(text[:min(len(text), 4*sample)]))
	start := string(utf16.Decode(units[:min(len(units), sample)]))
	return 2*strings.Count(start, "\r\n") > strings.Count(start, "\n")
}

// withEndingsOf gives an edited text the line endings that Claude Code writes to a file that held before.
func withEndingsOf(before, edited string) (string, error) {
	crlf := strings.Count(before, "\r\n")
	isMixed := crlf > 0 && crlf < strings.Count(before, "\n")
	switch {
	case !isMixed && prefersCRLF(before):
		return withCRLF(edited), nil
	case !isMixed:
		return edited, nil
	case strings.Contains(edited, "\r\n") || strings.Contains(before, "\r\r\n"):
		return "", errUnknown
	}
	return withMixedEndings(before, edited)
}

// withMixedEndings lets each line that stays keep its ending. A new line gets CRLF only if the file
// prefers that, and the lines that it replaces have it, or else the line above. Lines that
// repeat leave open which of them stay. Where the endings turn on that, the outcome is not known.
func withMixedEndings(text, edited string) (string, error) {
	const mostChanged = 2000 // With some thousands of changed lines, Claude Code gives up matching them.
	before, after := slices.Collect(strings.Lines(text)), slices.Collect(strings.Lines(edited))
	head, tail := sharedEnds(before, after)
	gone, come := before[head:len(before)-tail], after[head:len(after)-tail]
	if len(gone)+len(come) > mostChanged {
		return "", errUnknown
	}
	mayStay := func(line string) bool { return slices.Contains(come, withLF(line)) }
	deciding := gone
	if len(gone) == 0 || !isEnded(gone[len(gone)-1]) || slices.ContainsFunc(gone, mayStay) {
		deciding = before[max(head-1, 0) : len(before)-tail]
	}

	middle, wantsCRLF := strings.Join(come, ""), prefersCRLF(text)
	isInDoubt := func(line string) bool { return mayStay(line) && (wantsCRLF || !endsInLF(line)) }
	switch {
	case wantsCRLF && len(deciding) == 0:
		return "", errUnknown
	case wantsCRLF && !slices.ContainsFunc(deciding, endsInLF):
		middle = withCRLF(middle)
	case slices.ContainsFunc(gone, isInDoubt):
		return "", errUnknown
	}
	return strings.Join(before[:head], "") + middle + strings.Join(before[len(before)-tail:], ""), nil
}

// sharedEnds counts the lines that surely stay, at the start and at the end.
func sharedEnds(before, after []string) (head, tail int) {
	most := min(len(before), len(after))
	for head < most && withLF(before[head]) == after[head] {
		head++
	}
	for head+tail < most && withLF(before[len(before)-1-tail]) == after[len(after)-1-tail] {
		tail++
	}
	// The lines are matched from the top, so one just below the change may be taken for an equal one in it.
	isChanged := map[string]bool{}
	for _, line := range slices.Concat(before[head:len(before)-tail], after[head:len(after)-tail]) {
		isChanged[withLF(line)] = true
	}
	for tail > 0 && isChanged[after[len(after)-tail]] {
		tail--
	}
	return head, tail
}

func isEnded(line string) bool {
	return strings.HasSuffix(line, "\n")
}

func endsInLF(line string) bool {
	return isEnded(line) && !strings.HasSuffix(line, "\r\n")
}
