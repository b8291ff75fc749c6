package content

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
)

// markdown turns goldmark's tree into nodes.
type markdown struct {
	*Document
	source []byte
	starts []int // the offset of each line
	inCell bool
	inLink bool
}

func (d *Document) readMarkdown(source string) {
	m := markdown{Document: d, source: []byte(source)}
	offset := 0
	for _, line := range d.Source {
		m.starts = append(m.starts, offset)
		offset += len(line) + 1
	}
	d.Blocks = m.blocks(parseMarkdown(m.source))
}

// lineAt gives the number of the line that holds an offset.
func (m *markdown) lineAt(offset int) int {
	before, _ := slices.BinarySearch(m.starts, offset+1)
	return max(before, 1)
}

func (m *markdown) blocks(parent ast.Node) (nodes []Node) {
	for n := parent.FirstChild(); n != nil && !m.TooLarge(); n = n.NextSibling() {
		m.count("")
		nodes = append(nodes, m.block(n)...)
	}
	return nodes
}

func (m *markdown) block(n ast.Node) []Node {
	node := Node{From: m.lineAt(n.Pos())}
	node.To = node.From
	lines := n.Lines()
	if lines.Len() > 0 {
		node.From, node.To = m.lineAt(lines.At(0).Start), m.lineAt(lines.At(lines.Len()-1).Start)
	}
	switch n := n.(type) {
	case *ast.Paragraph, *ast.TextBlock:
		node.Kind, node.Children = Paragraph, m.inlines(n, 0)
	case *ast.Heading:
		node.Kind, node.Level, node.Children = Heading, n.Level, m.inlines(n, 0)
	case *ast.ThematicBreak:
		node.Kind = Rule
	case *ast.Blockquote:
		node.Kind, node.Children = Quote, m.blocks(n)
	case *ast.List:
		node.Kind, node.Children = List, m.blocks(n)
		if n.IsOrdered() {
			node.Kind = OrderedList
		}
	case *ast.ListItem:
		node.Kind, node.Text, node.Children = Item, m.markerOf(n), m.blocks(n)
	case *east.Table:
		node.Kind, node.Children = Table, m.blocks(n)
	case *east.TableHeader, *east.TableRow:
		node.Kind, node.Children = Row, m.cells(n, node.From)
	case *ast.FencedCodeBlock:
		return m.fenced(n, node.From)
	case *ast.CodeBlock:
		node = m.code("", m.texts(lines), node.From)
	case *ast.HTMLBlock:
		if n.HasClosure() {
			node.To = m.lineAt(n.ClosureLine.Start)
		}
		node = m.code("", m.Source[node.From-1:node.To], node.From)
	default: // The definition of a link, which may be used to hide a remark.
		node = m.code("", m.Source[node.From-1:node.To], node.From)
	}
	return []Node{node}
}

func (m *markdown) texts(lines *text.Segments) []string {
	texts := make([]string, lines.Len())
	for i := range texts {
		line := lines.At(i)
		texts[i] = strings.TrimSuffix(string(line.Value(m.source)), "\n")
	}
	return texts
}

func (m *markdown) fenced(n *ast.FencedCodeBlock, first int) []Node {
	label, texts := "", m.texts(n.Lines())
	if n.Info != nil {
		label = string(n.Info.Value(m.source))
	}
	language := strings.ToLower(label)
	if language == "diff" || language == "patch" || label == "" && opensDiff(strings.Join(texts, "\n")) {
		return m.diff(texts, first)
	}
	return []Node{m.code(label, texts, first)}
}

// cells adds what stands beyond the last column, which Markdown drops, to the last cell.
func (m *markdown) cells(row ast.Node, line int) (cells []Node) {
	m.inCell = true
	lineEnd := m.starts[line-1] + len(m.Source[line-1])
	end := lineEnd
	for n := row.FirstChild(); n != nil; n = n.NextSibling() {
		m.count("")
		cells = append(cells, Node{Kind: Cell, Text: n.(*east.TableCell).Alignment.String(), Children: m.inlines(n, 0)})
		if n.Lines().Len() > 0 {
			end = min(n.Lines().At(0).Stop, lineEnd)
		}
	}
	if rest := strings.Trim(string(m.source[end:lineEnd]), " \t|"); rest != "" {
		last := &cells[len(cells)-1]
		last.Children = append(last.Children, m.words(" | "+rest))
	}
	m.inCell = false
	return cells
}
