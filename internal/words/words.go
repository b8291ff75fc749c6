// Package words is the catalogue of what askform says to a person, on any surface, in
// each language. What it says to an agent is worded where it arises, and is not here.
//
// A server has forms in several languages at once, so there is no current language: each
// use gets its own from [In].
package words

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// Say returns the sentence under key. values are pairs of a placeholder's name and
// its text, and a placeholder that has none stays, for the script to fill. {n} picks
// among the key's plural forms, if it has any.
//
// Write the key out at the call, so that a test can hold it to the catalogue.
func (l *Language) Say(key string, values ...string) string {
	n, _ := valueOf("n", values)
	sentence := l.sentence(key, n)
	var said strings.Builder
	for {
		before, rest, found := strings.Cut(sentence, "{")
		said.WriteString(before)
		if !found {
			return said.String()
		}
		name, after, _ := strings.Cut(rest, "}")
		value, given := valueOf(name, values)
		if !given {
			value = "{" + name + "}"
		}
		said.WriteString(value)
		sentence = after
	}
}

func valueOf(name string, values []string) (string, bool) {
	for pair := range slices.Chunk(values, 2) {
		if pair[0] == name {
			return pair[1], true
		}
	}
	return "", false
}

// Either joins alternatives, as in "tea or coffee".
func (l *Language) Either(alternatives []string) string {
	return strings.Join(alternatives, l.Say("list.or", "first", "", "second", ""))
}

// Mismatch is the hint for text that fails a question's pattern. Few people can
// read a pattern, so the question's help serves where it has any.
func (l *Language) Mismatch(pattern, help string) string {
	help = strings.TrimSpace(help)
	if help != "" {
		return l.Say("hint.pattern_help", "help", help)
	}
	return l.Say("hint.pattern", "pattern", pattern)
}

// Unmatchable is the hint for text that is too long for its pattern to be tried. It
// names the question's own limit, if that is lower.
func (l *Language) Unmatchable(maxMatched, maxLength int) string {
	return l.Say("hint.too_long_to_match", "n", strconv.Itoa(min(maxMatched, cmp.Or(maxLength, maxMatched))))
}

// Misformatted is the hint for text that is not in a format, such as "email".
func (l *Language) Misformatted(format string) string {
	switch format {
	case "date":
		return l.Say("hint.format.date")
	case "date-time":
		return l.Say("hint.format.date_time")
	case "email":
		return l.Say("hint.format.email")
	}
	return l.Say("hint.format.uri")
}

// Status is an item's tag or status as it shows. An author's own stays as it is, but
// a progress item's must be English, and authors write severities so in any language.
func (l *Language) Status(tag string) string {
	switch tag {
	case "in_flight":
		return l.Say("progress.in_flight")
	case "done":
		return l.Say("tag.done")
	case "blocked":
		return l.Say("tag.blocked")
	case "low":
		return l.Say("tag.low")
	case "medium":
		return l.Say("tag.medium")
	case "high":
		return l.Say("tag.high")
	case "critical":
		return l.Say("tag.critical")
	case "irreversible":
		return l.Say("tag.irreversible")
	}
	return tag
}
