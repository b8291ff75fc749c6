// Package words is the catalogue of what askform says to a person, on any surface.
// What it says to an agent is worded where it arises, and is not here.
package words

import (
	"cmp"
	_ "embed"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"
)

//go:embed en.txt
var english string

// sentences reads lines of "key = sentence". JSON would take reflection, which
// delays the first form in a browser.
var sentences = sync.OnceValue(func() map[string]string {
	all := map[string]string{}
	for line := range strings.Lines(english) {
		if key, sentence, ok := strings.Cut(strings.TrimSpace(line), " = "); ok && key[0] != '#' {
			all[key] = sentence
		}
	}
	return all
})

// Say returns the sentence under key. values are pairs of a placeholder's name and
// its text, and a placeholder that has none stays, for the script to fill. Where
// {n} is 1, the sentence under key+".one" is used, if there is one.
//
// Write the key out at the call, so that a test can hold it to the catalogue.
func Say(key string, values ...string) string {
	sentence, ok := sentences()[key]
	if !ok {
		panic("words: no sentence under " + key)
	}
	if n, _ := valueOf("n", values); n == "1" && sentences()[key+".one"] != "" {
		sentence = sentences()[key+".one"]
	}
	var said strings.Builder
	for {
		before, rest, found := strings.Cut(sentence, "{")
		if said.WriteString(before); !found {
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

// Under returns the sentences whose keys begin with prefix, by key.
func Under(prefix string) map[string]string {
	some := map[string]string{}
	for key, sentence := range sentences() {
		if strings.HasPrefix(key, prefix) {
			some[key] = sentence
		}
	}
	return some
}

// Either joins alternatives, as in "tea or coffee".
func Either(alternatives []string) string {
	return strings.Join(alternatives, Say("list.or", "first", "", "second", ""))
}

// Mismatch is the hint for text that fails a question's pattern. Few people can
// read a pattern, so the question's help serves where it has any.
func Mismatch(pattern, help string) string {
	if help = strings.TrimSpace(help); help != "" {
		return Say("hint.pattern_help", "help", help)
	}
	return Say("hint.pattern", "pattern", pattern)
}

// Unmatchable is the hint for text that is too long for its pattern to be tried. It
// names the question's own limit, if that is lower.
func Unmatchable(maxMatched, maxLength int) string {
	return Say("hint.too_long_to_match", "n", strconv.Itoa(min(maxMatched, cmp.Or(maxLength, maxMatched))))
}

// Misformatted is the hint for text that is not in a format, such as "email".
func Misformatted(format string) string {
	switch format {
	case "date":
		return Say("hint.format.date")
	case "date-time":
		return Say("hint.format.date_time")
	case "email":
		return Say("hint.format.email")
	}
	return Say("hint.format.uri")
}

// Tag is an item's tag or status as it shows. An author's own stays as it is.
func Tag(tag string) string {
	if tag == "in_flight" {
		return Say("progress.in_flight")
	}
	return tag
}

// Size words a number of bytes, as web/src/element/files/row.ts does.
func Size(bytes int64) string {
	in := func(unit float64) string {
		return strings.TrimSuffix(strconv.FormatFloat(math.Round(float64(bytes)/unit*10)/10, 'f', 1, 64), ".0")
	}
	switch {
	case bytes >= 1<<20:
		return Say("script.size.mebibytes", "n", in(1<<20))
	case bytes >= 1<<10:
		return Say("script.size.kibibytes", "n", in(1<<10))
	}
	return Say("script.size.bytes", "n", in(1))
}
