package main

import (
	"regexp"
	"strconv"
	"strings"
)

// shortNames hands out a, b, … z, a1, b1, …, none of which HTML has taken.
type shortNames map[string]string

func (names shortNames) of(name string) string {
	if names[name] == "" {
		short := string(rune('a' + len(names)%26))
		if round := len(names) / 26; round > 0 {
			short += strconv.Itoa(round)
		}
		names[name] = short
	}
	return names[name]
}

var markInCode = regexp.MustCompile(`(\.|data-|--)(af-[a-z-]+)`)

// shorten renames the marks and the variables in a script or a style.
func shorten(code string, marks, variables shortNames) string {
	return markInCode.ReplaceAllStringFunc(code, func(match string) string {
		at := strings.Index(match, "af-")
		switch prefix, name := match[:at], match[at:]; prefix {
		case ".":
			return "[" + marks.of(name) + "]"
		case "--":
			return prefix + variables.of(name)
		default:
			return marks.of(name)
		}
	})
}
