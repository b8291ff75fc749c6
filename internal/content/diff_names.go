package content

import (
	"path"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"
)

const noFile = "/dev/null"

// namePair is a file's names before and after, as a header has them: unquoted, but with any prefixes.
type namePair struct{ from, to string }

// unquote undoes the quoting of git and diff. A name that is not UTF-8 keeps its escapes.
func unquote(name string) string {
	if !strings.HasPrefix(name, `"`) {
		return name
	}
	plain, err := strconv.Unquote(name)
	if err != nil {
		return name
	}
	if !utf8.ValidString(plain) {
		return name[1 : len(name)-1]
	}
	return plain
}

// spacedStamp finds a stamp whose tab became spaces, as it does when it is copied from a terminal.
var spacedStamp = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(` (\d{4}-\d\d-\d\d \d\d:\d\d|\((revision \d+|working copy|nonexistent)\)$)`)
})

// readNameLine takes a "--- " or a "+++ " line. The stamp is the time or revision that may follow the name.
func readNameLine(line string) (name, stamp string) {
	name, stamp, hasTab := strings.Cut(line[len("+++ "):], "\t")
	if !hasTab && strings.Contains(name, " ") {
		if at := spacedStamp().FindStringIndex(name); at != nil {
			name, stamp = strings.TrimRight(name[:at[0]], " "), name[at[0]+1:]
		}
	}
	return unquote(name), stamp
}

// isAbsent knows how git, diff and Subversion each say that one side has no such file.
func isAbsent(name, stamp string) bool {
	isEpoch := hasAnyPrefix(stamp, "1970-01-01 ", "1969-12-31 ")
	return name == noFile || isEpoch || strings.HasSuffix(stamp, "(nonexistent)")
}

// splitGitNames takes what follows "diff --git ". Git does not quote a name for its spaces.
func splitGitNames(names string) namePair {
	at := gitNamesGap(names)
	if at < 0 || at >= len(names) {
		return namePair{}
	}
	return namePair{unquote(names[:at]), unquote(names[at+1:])}
}

func gitNamesGap(names string) int {
	if first, err := strconv.QuotedPrefix(names); err == nil && names[0] == '"' {
		return len(first)
	}
	if strings.HasSuffix(names, `"`) {
		return strings.Index(names, ` "`)
	}
	middle := len(names) / 2
	if strings.HasPrefix(names[middle:], " ") && path.Base(names[:middle]) == path.Base(names[middle+1:]) {
		return middle
	}
	if at := strings.LastIndex(names, " b/"); at >= 0 {
		return at
	}
	return middleOf(names, " ")
}

// splitBinaryNames takes "Binary files A and B differ".
func splitBinaryNames(line string) namePair {
	const and = " and "
	names := strings.TrimSuffix(strings.TrimPrefix(line, "Binary files "), " differ")
	at := middleOf(names, and)
	if at < 0 {
		return namePair{}
	}
	return namePair{unquote(names[:at]), unquote(names[at+len(and):])}
}

// middleOf finds the separator between two spellings of one name, which may hold that separator too.
// It gives -1 if there is none.
func middleOf(names, separator string) int {
	count := strings.Count(names, separator)
	if count == 0 {
		return -1
	}
	parts := strings.SplitN(names, separator, count/2+2)
	return len(names) - len(parts[len(parts)-1]) - len(separator)
}

// cutGitPrefix takes off "a/" or "b/", or what diff.mnemonicPrefix puts in their place.
func cutGitPrefix(name string) (rest string, found bool) {
	if len(name) > 2 && hasAnyPrefix(name, "a/", "b/", "c/", "i/", "o/", "w/", "1/", "2/") {
		return name[2:], true
	}
	return name, false
}

// withoutGitPrefixes reports false unless each name has a prefix of its own. The same one on both is a folder.
func (p namePair) withoutGitPrefixes() (namePair, bool) {
	from, fromHasOne := cutGitPrefix(p.from)
	to, toHasOne := cutGitPrefix(p.to)
	return namePair{from, to}, fromHasOne && toHasOne && p.from[0] != p.to[0]
}

// sharedPath gives the folders and the file with which both names end, or "".
func (p namePair) sharedPath() string {
	if p.from == p.to {
		return p.to
	}
	from, to := "/"+p.from, "/"+p.to
	shared := 0
	for shared < min(len(from), len(to)) && from[len(from)-1-shared] == to[len(to)-1-shared] {
		shared++
	}
	_, rest, _ := strings.Cut(to[len(to)-shared:], "/")
	return rest
}

// spells reports whether a name is no more than a path, with or without git's prefix.
func spells(name, path string) bool {
	rest, _ := cutGitPrefix(name)
	return name == path || rest == path
}
