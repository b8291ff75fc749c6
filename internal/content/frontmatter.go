package content

import (
	"bytes"
	"regexp"
	"sync"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// frontMatter reads the YAML or TOML that begins a text as code, with the lines that fence it.
type frontMatter struct {
	end int // its length in bytes, or 0 if the text has none
}

var setting = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[^\s#:=-][^:=]*(?::(?:\s|$)|=)`) })

func frontMatterOf(source []byte) frontMatter {
	fence, rest, _ := bytes.Cut(source, []byte("\n"))
	fence = bytes.TrimSpace(fence)
	if string(fence) != "---" && string(fence) != "+++" {
		return frontMatter{}
	}
	end, hasSetting := len(source)-len(rest), false
	for line := range bytes.Lines(rest) {
		end += len(line)
		line = bytes.TrimRight(line, " \t\n")
		switch {
		case hasSetting && (bytes.Equal(line, fence) || string(line) == "..."):
			return frontMatter{end}
		case setting().Match(line):
			hasSetting = true
		case len(line) > 0 && !isAny(rune(line[0]), " \t#-[]}"):
			return frontMatter{}
		}
	}
	return frontMatter{}
}

func (frontMatter) Trigger() []byte { return []byte("-+") }

func (p frontMatter) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	node := ast.NewCodeBlock()
	if p.Continue(node, reader, pc) == parser.Close {
		return nil, parser.NoChildren
	}
	return node, parser.NoChildren
}

func (p frontMatter) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	_, line := reader.PeekLine()
	if line.Start >= p.end {
		return parser.Close
	}
	node.Lines().Append(line)
	reader.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}

func (frontMatter) Close(ast.Node, text.Reader, parser.Context) {}

func (frontMatter) CanInterruptParagraph() bool { return false }

func (frontMatter) CanAcceptIndentedLine() bool { return false }
