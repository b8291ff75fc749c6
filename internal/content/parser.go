package content

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// A character goes from the screen only where its writer plainly meant it as markup. So goldmark's
// parsers are asked only where that is so. Entities and HTML within a line have no parser, and stay text.

func parseMarkdown(source []byte) ast.Node {
	looks := &allowance{left: 100*len(source) + 1<<16}
	// goldmark's whole tree is built before its parts are counted, so it gets no more than may be drawn.
	nodes := &allowance{left: MaxParts}
	return parser.NewParser(
		parser.WithBlockParsers(blockParsers(source, nodes)...),
		parser.WithInlineParsers(inlineParsers(looks, nodes)...),
		parser.WithParagraphTransformers(
			util.Prioritized(definitions{looks}, 0),
			util.Prioritized(tables{&allowance{left: MaxParts}, bytes.Clone(source)}, 1),
		),
	).Parse(text.NewReader(source), parser.WithContext(addresses{parser.NewContext()}))
}

// blockParsers are tried in this order.
func blockParsers(source []byte, nodes *allowance) (all []util.PrioritizedValue) {
	for i, p := range []parser.BlockParser{
		frontMatterOf(source),
		waryBlock{parser.NewSetextHeadingParser(), mayUnderline},
		waryBlock{parser.NewThematicBreakParser(), isNoSchedule},
		waryBlock{parser.NewListParser(), isNoSchedule},
		items{parser.NewListItemParser()},
		parser.NewCodeBlockParser(),
		waryBlock{headings{parser.NewATXHeadingParser()}, mayHead},
		parser.NewFencedCodeBlockParser(),
		quotes{parser.NewBlockquoteParser()},
		parser.NewHTMLBlockParser(),
		parser.NewParagraphParser(),
	} {
		all = append(all, util.Prioritized(shallow{p, nodes}, i))
	}
	return all
}

// inlineParsers are tried in this order.
func inlineParsers(looks, nodes *allowance) (all []util.PrioritizedValue) {
	tries := map[ast.Node]int{}
	add := func(p parser.InlineParser, meant func(spot) bool) {
		all = append(all, util.Prioritized(waryInline{thrifty{p, looks, nodes, tries}, meant}, len(all)))
	}
	add(extension.NewTaskCheckBoxParser(), mayBeTask)
	add(parser.NewCodeSpanParser(), func(spot) bool { return true })
	add(parser.NewLinkParser(), mayLink)
	add(parser.NewAutoLinkParser(), mayAutoLink)
	add(emphasis{}, mayEmphasise)
	add(escapes{}, mayEscape)
	return all
}

// waryInline asks a parser only where markup may be meant.
type waryInline struct {
	thrifty
	meant func(spot) bool
}

func (p waryInline) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	if !p.meant(spotIn(parent, block)) {
		return nil
	}
	return p.thrifty.Parse(parent, block, pc)
}
