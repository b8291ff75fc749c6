package content

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// On some texts goldmark takes time or memory in the square of their length. So each of
// its parsers is given a bound here, past which markup is left as the text that it is.

// deepest is how far quotes, lists and emphasis may nest.
const deepest = 24

// allowance is what is left to spend on one text, in bytes that may be looked at.
type allowance struct{ left int }

func (a *allowance) spend(cost int) bool {
	if cost > a.left {
		return false
	}
	a.left -= cost
	return true
}

type shallow struct {
	parser.BlockParser
	nodes *allowance
}

func (p shallow) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	depth := 0
	for n := parent; n != nil; n = n.Parent() {
		depth++
	}
	// A list must have its items, and the last parser, for paragraphs, has no trigger.
	if (depth > deepest || p.nodes.left <= 0) && p.Trigger() != nil && parent.Kind() != ast.KindList {
		return nil, parser.NoChildren
	}
	node, state := p.BlockParser.Open(parent, reader, pc)
	if node != nil {
		p.nodes.left--
	}
	return node, state
}

// thrifty charges each try for the tries before it in the block, which may all be looked
// at again, and one that fails for the whole block, which it may have searched.
type thrifty struct {
	parser.InlineParser
	*allowance
	nodes *allowance
	tries map[ast.Node]int
}

func (p thrifty) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	p.tries[parent]++
	isAfforded := p.nodes.left > 0 && p.spend(p.tries[parent])
	if !isAfforded {
		return nil
	}
	node := p.InlineParser.Parse(parent, block, pc)
	if node == nil {
		p.left -= lengthOf(parent)
	} else {
		p.nodes.left--
	}
	return node
}

func (p thrifty) CloseBlock(parent ast.Node, block text.Reader, pc parser.Context) {
	if closer, ok := p.InlineParser.(parser.CloseBlocker); ok {
		closer.CloseBlock(parent, block, pc)
	}
}

func lengthOf(block ast.Node) int {
	lines := block.Lines()
	return lines.At(lines.Len()-1).Stop - lines.At(0).Start
}

// definitions reads the definitions of links, each of which costs a pass over the paragraph's lines.
type definitions struct{ *allowance }

func (t definitions) Transform(paragraph *ast.Paragraph, reader text.Reader, pc parser.Context) {
	lines := paragraph.Lines()
	if lines.Len() == 0 || !bytes.HasPrefix(bytes.TrimLeft(reader.Value(lines.At(0)), " \t"), []byte("[")) {
		return
	}
	isAfforded := t.spend(lines.Len() * lines.Len())
	if isAfforded {
		parser.LinkReferenceParagraphTransformer.Transform(paragraph, reader, pc)
	}
}
