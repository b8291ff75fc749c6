package content

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
)

// spot is a character that may be markup, with what stands around it on its line.
type spot struct {
	block        ast.Node
	before, rest []byte // rest begins with the character
	startsBlock  bool
	onLastLine   bool
}

func spotIn(block ast.Node, reader text.Reader) spot {
	number, _ := reader.Position()
	rest, segment := reader.PeekLine()
	before := reader.Source()[block.Lines().At(number).Start:segment.Start]
	return spot{block, before, rest, number == 0 && len(before) == 0, number == block.Lines().Len()-1}
}

// endsBlock reports whether the block ends after so many bytes.
func (s spot) endsBlock(length int) bool {
	return s.onLastLine && len(s.rest) == length
}

// longestWord bounds the look to each side, in bytes, since a line may have no spaces.
const longestWord = 120

func firstWord(text []byte) string {
	text = text[:min(len(text), longestWord)]
	if end := bytes.IndexFunc(text, unicode.IsSpace); end >= 0 {
		text = text[:end]
	}
	return string(text)
}

func lastWord(text []byte) string {
	text = text[max(0, len(text)-longestWord):]
	return string(text[len(bytes.TrimRightFunc(text, func(r rune) bool { return !unicode.IsSpace(r) })):])
}

// firstRune gives a space for no word.
func firstRune(word string) rune {
	if word == "" {
		return ' '
	}
	r, _ := utf8.DecodeRuneInString(word)
	return r
}

// lastRune gives a space for no word.
func lastRune(word string) rune {
	if word == "" {
		return ' '
	}
	r, _ := utf8.DecodeLastRuneInString(word)
	return r
}

func isAny(r rune, of string) bool { return strings.ContainsRune(of, r) }

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
