package content

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// Paths, patterns and formulas have backslashes before punctuation. So a backslash goes only where
// the next character would have been markup without it. Elsewhere both stay, and neither is markup.

func mayEscape(s spot) bool {
	return escapesOne(s) || escapedRunAt(s).marks != ""
}

// escapesOne knows a backtick, a pipe in a table, and a marker that would have begun a block.
func escapesOne(s spot) bool {
	const longestNumber = 9
	word := firstWord(s.rest[1:])
	switch next := firstRune(word); {
	case next == '`':
		return true
	case next == '|':
		return s.block.Kind() == east.KindTableCell
	case len(s.before) == 0:
		return len(word) == 1 && isAny(next, "-+*>") || next == '#' && strings.Trim(word, `#`) == ""
	}
	isNumber := len(s.before) <= longestNumber && len(bytes.Trim(s.before, "0123456789")) == 0
	return isNumber && (word == "." || word == ")")
}

// escapedRun is marks that each have a backslash. They lose those if they pair, as in \*this\*.
type escapedRun struct {
	marks         string // without the backslashes
	opens, closes bool
}

func escapedRunAt(s spot) escapedRun {
	word, before := firstWord(s.rest), lastWord(s.before)
	if len(word) < 2 || !isAny(rune(word[1]), "*_~") || strings.HasSuffix(before, word[:2]) {
		return escapedRun{}
	}
	var r escapedRun
	after := word
	for strings.HasPrefix(after, word[:2]) {
		r.marks, after = r.marks+word[1:2], after[2:]
	}
	before = strings.ReplaceAll(before, word[:2], word[1:2])
	r.opens = opensWeak("", before, strings.ReplaceAll(after, word[:2], word[1:2])) == plainly
	r.closes = closesWeak("", before, after) == plainly
	if !r.opens && !r.closes {
		return escapedRun{}
	}
	return r
}

func (r escapedRun) IsDelimiter(byte) bool { return false } // Only goldmark's own scanner asks.

func (r escapedRun) CanOpenCloser(_, closer *parser.Delimiter) bool {
	end, ok := closer.Processor.(escapedRun)
	return ok && end.marks == r.marks
}

// OnMatch is called for each two bytes, which are one backslash and its mark.
func (r escapedRun) OnMatch(int) ast.Node { return &marked{mark: r.marks[:1]} }

// marked is text between two marks that are only text themselves.
type marked struct {
	ast.BaseInline
	mark string
}

var kindMarked = ast.NewNodeKind("Marked")

func (n *marked) Kind() ast.NodeKind { return kindMarked }

func (n *marked) Dump(source []byte, level int) { ast.DumpHelper(n, source, level, nil, nil) }

type escapes struct{}

func (escapes) Trigger() []byte { return []byte{'\\'} }

func (escapes) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	s := spotIn(parent, block)
	if escapesOne(s) {
		_, segment := block.PeekLine()
		block.Advance(2)
		return ast.NewTextSegment(text.NewSegment(segment.Start+1, segment.Start+2))
	}
	r := escapedRunAt(s)
	return pushDelimiter(parser.NewDelimiter(r.opens, r.closes, 2*len(r.marks), '\\', r), block, pc)
}
