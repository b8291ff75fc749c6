// Package dropped reads what a terminal types when files are dropped on it.
package dropped

import (
	"net/url"
	"regexp"
	"strings"
	"unicode"
)

// A terminal puts a path in single quotes or in double ones, or a backslash before each space.
const (
	singleQuoted = `'[^']*'(?:\\'|"'"|'[^']*')*`
	doubleQuoted = `"(?:\\[^\n]|[^"\\])*\\?"`
	escaped      = `[^\s'"](?:\\ |\S)*`
)

var (
	word = regexp.MustCompile(`^(` + singleQuoted + `|` + doubleQuoted + `|` + escaped + `)(?:\s+|$)`)
	// quoted is one part of a word that is in single quotes.
	quoted       = regexp.MustCompile(`'([^']*)'|\\(')|"(')"`)
	escape       = regexp.MustCompile(`\\([^\pL\pN])`)
	quotedEscape = regexp.MustCompile("\\\\([\"\\\\$`!])")
	// absolute is the start of a full path on any system: the terminal may be on another than this program.
	absolute     = regexp.MustCompile(`^(~?/|[A-Za-z]:[\\/]|\\\\)`)
	driveAddress = regexp.MustCompile(`^/[A-Za-z]:/`)
)

// Paths gives the paths in a text, without a terminal's quoting. A terminal writes only
// full paths, so any other text is the person's own spelling, and gives none.
func Paths(typed string) (paths []string) {
	rest := strings.TrimPrefix(strings.TrimLeftFunc(typed, unicode.IsSpace), "& ") // PowerShell's way to name a file.
	for rest != "" {
		next := word.FindStringSubmatch(rest)
		if next == nil || !absolute.MatchString(unquote(next[1])) {
			return unquotedPath(strings.TrimSpace(typed))
		}
		paths, rest = append(paths, unquote(next[1])), rest[len(next[0]):]
	}
	return paths
}

// Path gives the one path in a text, or else the text as it is.
func Path(typed string) string {
	if paths := Paths(typed); len(paths) == 1 {
		return paths[0]
	}
	return typed
}

// unquotedPath is for a terminal that leaves a path's spaces bare.
func unquotedPath(typed string) []string {
	if path := fromAddress(typed); absolute.MatchString(path) && !strings.Contains(path, "\n") {
		return []string{path}
	}
	return nil
}

func unquote(word string) string {
	switch {
	case strings.HasPrefix(word, "'"):
		word = quoted.ReplaceAllString(word, "$1$2$3")
	case strings.HasPrefix(word, `"/`):
		word = quotedEscape.ReplaceAllString(word[1:len(word)-1], "$1")
	case strings.HasPrefix(word, `"`): // On Windows a backslash is the separator.
		word = word[1 : len(word)-1]
	case strings.HasPrefix(word, "/"), strings.HasPrefix(word, "~/"):
		word = escape.ReplaceAllString(word, "$1")
	}
	return fromAddress(word)
}

// fromAddress gives the path in a file: address, and any other text as it is. The machine's name is
// left out. A ? or a # is part of the file's name, since not every terminal encodes them.
func fromAddress(text string) string {
	rest, isAddress := strings.CutPrefix(text, "file://")
	start := strings.Index(rest, "/")
	if !isAddress || start < 0 {
		return text
	}
	path := rest[start:]
	if decoded, err := url.PathUnescape(path); err == nil {
		path = decoded
	}
	if driveAddress.MatchString(path) {
		return path[1:]
	}
	return path
}
