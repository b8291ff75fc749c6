package plain

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"
)

// Clean replaces whatever could move a terminal's cursor or reorder its text.
func Clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n', r == '\r', r == '\u0085', r == '\u2028', r == '\u2029':
			return '\n'
		case r == '\t':
			return r
		case unicode.IsControl(r), '\u202a' <= r && r <= '\u202e', '\u2066' <= r && r <= '\u2069':
			return unicode.ReplacementChar
		}
		return r
	}, strings.ReplaceAll(text, "\r\n", "\n"))
}

// Line is Clean, on one line.
func Line(text string) string {
	return strings.TrimSpace(strings.NewReplacer("\n", " ", "\t", " ").Replace(Clean(text)))
}

var markup = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(strings.Join([]string{
		// What opens a block, or would pass for an option's marker.
		`^\s*(?:#{1,6}(?:\s|$)|>|[-+*](?:\s|$)|\d{1,9}[.)](?:\s|$)|[-=_*|: ]+$|~~~|[(\[][ xX*][)\]]|\[.*\]:)`,
		// Tags, links, entities, escapes and a heading's closing mark.
		`<[A-Za-z/!?]|\]\(|&#?\w+;|\\[[:punct:]]|\\$|\s#+\s*$`,
		// Emphasis and strikethrough.
		`\*[^\s*](?:.*\S)?\*|(?:^|[^\pL\pN])_\S.*_(?:[^\pL\pN]|$)|~[^\s~](?:.*\S)?~`,
	}, "|"))
})

// HasMarkup reports whether Markdown would read a line as more than its text.
// Code between single backticks does not count: the widget shows it as code too.
func HasMarkup(line string) bool {
	parts := strings.Split(line, "`")
	if len(parts)%2 == 0 || strings.Contains(line, "``") {
		return true
	}
	for i := 1; i < len(parts); i += 2 {
		if strings.HasSuffix(parts[i-1], `\`) {
			return true
		}
		parts[i] = "code"
	}
	return markup().MatchString(strings.Join(parts, "'"))
}

// Inert returns a line that Markdown shows as it stands. A line with markup goes
// between backticks, which read better in a terminal than backslashes do.
func Inert(line string) string {
	line = strings.TrimSpace(line)
	if !HasMarkup(line) {
		return line
	}
	fence := strings.Repeat("`", longestBackticks(line)+1)
	if len(fence) > 1 {
		line = " " + line + " "
	}
	return fence + line + fence
}

// Fenced returns text as a Markdown code block that it cannot close.
func Fenced(text string) string {
	fence := strings.Repeat("`", max(3, longestBackticks(text)+1))
	return fence + "\n" + strings.TrimRight(text, "\n") + "\n" + fence
}

func longestBackticks(text string) int {
	longest := 0
	for run := range strings.FieldsFuncSeq(text, func(r rune) bool { return r != '`' }) {
		longest = max(longest, len(run))
	}
	return longest
}

// Distinct hands out names that differ, for hosts that know things by name.
type Distinct map[string]int

// Of returns name, with a number after it if it has been given out before.
func (taken Distinct) Of(name string) string {
	unique := name
	for taken[unique] > 0 {
		taken[name]++
		unique = name + " (" + strconv.Itoa(taken[name]) + ")"
	}
	taken[unique]++
	return unique
}
