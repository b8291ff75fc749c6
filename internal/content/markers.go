package content

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// A line may begin with a sign that is no marker: a comparison, a prompt, or a schedule's stars.

// opening is a line that may begin a block.
type opening struct {
	line []byte // without the spaces at its ends
	// above has the lines of the paragraph that it would interrupt, if there is one.
	above *text.Segments
}

// waryBlock lets a parser open a block only where that is plainly meant.
type waryBlock struct {
	parser.BlockParser
	meant func(opening) bool
}

func (p waryBlock) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, _ := reader.PeekLine()
	o := opening{line: bytes.TrimSpace(line)}
	if last := pc.LastOpenedBlock().Node; ast.IsParagraph(last) {
		o.above = last.Lines()
	}
	if parent.Kind() != ast.KindList && !p.meant(o) { // A list must have its items.
		return nil, parser.NoChildren
	}
	return p.BlockParser.Open(parent, reader, pc)
}

// mayUnderline takes three dashes under a sentence for the rule that they nearly always are.
func mayUnderline(o opening) bool {
	return o.above != nil && o.above.Len() == 1 && len(o.line) >= 3 && string(o.line) != "---"
}

func isNoSchedule(o opening) bool {
	return !bytes.HasPrefix(o.line, []byte("* * ")) || string(o.line) == "* * *"
}

// mayHead refuses a sign alone, and a sentence that was wrapped before "# of rows".
func mayHead(o opening) bool {
	rest, single := bytes.CutPrefix(o.line, []byte("# "))
	first, _ := utf8.DecodeRune(rest)
	return len(bytes.Trim(o.line, "# \t")) > 0 && (!single || o.above == nil || !unicode.IsLower(first))
}

// headings keeps the sign of "## Order #". Only as many as began the heading may end it.
type headings struct{ parser.BlockParser }

func (p headings) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	node, state := p.BlockParser.Open(parent, reader, pc)
	line = bytes.TrimSpace(line)
	closing := len(line) - len(bytes.TrimRight(line, "#"))
	if heading, ok := node.(*ast.Heading); ok && heading.Lines().Len() > 0 && closing != heading.Level {
		words := heading.Lines().At(0)
		words.Stop = segment.Stop
		heading.Lines().Set(0, words.TrimRightSpace(reader.Source()))
	}
	return node, state
}

// quotes needs a space after each line's sign.
type quotes struct{ parser.BlockParser }

func isQuoted(reader text.Reader) bool {
	line, _ := reader.PeekLine()
	return firstWord(bytes.TrimLeft(line, " \t")) == ">"
}

func (p quotes) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	if !isQuoted(reader) {
		return nil, parser.NoChildren
	}
	return p.BlockParser.Open(parent, reader, pc)
}

func (p quotes) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	if !isQuoted(reader) {
		return parser.Close
	}
	return p.BlockParser.Continue(node, reader, pc)
}

// items notes each item's marker, which goldmark forgets.
type items struct{ parser.BlockParser }

const markerAttribute = "marker"

func (p items) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, _ := reader.PeekLine()
	node, state := p.BlockParser.Open(parent, reader, pc)
	if node != nil {
		node.SetAttributeString(markerAttribute, firstWord(bytes.TrimLeft(line, " \t")))
	}
	return node, state
}

// markerOf gives an item's number as it was written, or a bullet that may be a sign. It is "" for a mere bullet.
func (m *markdown) markerOf(item *ast.ListItem) string {
	list := item.Parent().(*ast.List)
	isPlus := func(n ast.Node) bool {
		other, ok := n.(*ast.List)
		return ok && other.Marker == '+'
	}
	weighs := isPlus(list) || isPlus(list.PreviousSibling()) || isPlus(list.NextSibling())
	if !list.IsOrdered() && !weighs && item.HasChildren() && !m.continuesSentence(list) {
		return ""
	}
	marker, _ := item.AttributeString(markerAttribute)
	return marker.(string)
}

// continuesSentence reports whether a list may be only a sum that was wrapped before its sign.
func (m *markdown) continuesSentence(list *ast.List) bool {
	above := list.PreviousSibling()
	if list.ChildCount() > 1 || list.HasBlankPreviousLines() || above == nil {
		return false
	}
	if above.Kind() != ast.KindParagraph && above.Kind() != ast.KindTextBlock {
		return false
	}
	line := m.Source[m.lineAt(list.Pos())-2]
	isNested := list.Parent().Kind() == ast.KindListItem
	return (!isNested || isFull(line)) && !isAny(lastRune(line), ".:!?*。：")
}
