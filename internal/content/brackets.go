package content

import (
	"bytes"
	"regexp"
	"strings"
	"sync"

	"github.com/yuin/goldmark/parser"
)

// Brackets are also those of indexes, calls, patterns and types. They make a link only where they
// begin a word, and lead to something that looks like an address.

// addressStart knows a scheme, an anchor, or a path with a slash or an extension.
var addressStart = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:<|#|[[:alpha:]][\w+.-]*:[^:]|(?:[\w%@~.-]|[^[:ascii:]])*(?:/|\.[[:alpha:]]))`)
})

// mayLink is asked of each !, [ and ].
func mayLink(s spot) bool {
	before := lastWord(s.before)
	if s.rest[0] != ']' {
		return !endsName(before) && (s.rest[0] == '[' || bytes.HasPrefix(s.rest, []byte("![")))
	}
	if last := strings.LastIndexAny(before, "[]"); last >= 0 && before[last] == '[' && endsName(before[:last]) {
		return false
	}
	address, isInline := bytes.CutPrefix(s.rest, []byte("]("))
	return !isInline || addressStart().MatchString(firstWord(address))
}

// endsName reports whether a bracket after a word would be that of an index, or of vec![1].
func endsName(word string) bool {
	last := lastRune(strings.TrimSuffix(word, "!"))
	return last == ']' || !isWide(last) && isAlphanumeric(last)
}

// addresses is goldmark's context. It takes "[x]: done" for no definition.
type addresses struct{ parser.Context }

func (c addresses) AddReference(definition parser.Reference) {
	if addressStart().MatchString(firstWord(definition.Destination())) {
		c.Context.AddReference(definition)
	}
}

// mayAutoLink leaves the brackets of <std::vector> alone.
func mayAutoLink(s spot) bool {
	word := firstWord(s.rest[1:])
	return isLink(word) || strings.Contains(word, "@")
}

func mayBeTask(s spot) bool {
	return s.startsBlock && len(s.rest) >= len("[x]") && firstWord(s.rest[len("[x]"):]) == ""
}
