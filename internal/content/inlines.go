package content

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
)

func (m *markdown) words(text string) Node {
	text = Legible(text)
	m.count(text)
	return Node{Kind: Words, Text: text}
}

// inlines joins the texts that goldmark has cut at each character that might have been markup.
func (m *markdown) inlines(parent ast.Node, depth int) (nodes []Node) {
	var raw []byte
	finish := func() {
		if len(raw) > 0 {
			nodes, raw = append(nodes, m.words(string(raw))), nil
		}
	}
	for n := parent.FirstChild(); n != nil && !m.TooLarge(); n = n.NextSibling() {
		text, isText := n.(*ast.Text)
		if !isText {
			finish()
			m.count("")
			nodes = append(nodes, m.inline(n, depth+1)...)
			continue
		}
		raw = append(raw, m.written(text)...)
		if text.SoftLineBreak() && m.wasWrapped(m.lineAt(text.Segment.Stop)) {
			raw = append(raw, ' ')
		} else if text.SoftLineBreak() || text.HardLineBreak() {
			finish()
			m.count("")
			nodes = append(nodes, Node{Kind: Break})
		}
	}
	finish()
	return nodes
}

// written keeps a backslash at a line's end, which may be that of a folder or a command.
func (m *markdown) written(text *ast.Text) []byte {
	segment := text.Segment
	if text.HardLineBreak() && m.source[segment.Stop] == '\\' {
		segment.Stop++
	}
	return segment.Value(m.source)
}

// wasWrapped reports whether a line ends only for want of room, and its sentence goes on in the next.
func (m *markdown) wasWrapped(line int) bool {
	next := firstRune(strings.TrimLeft(m.Source[line], " \t>"))
	return isFull(m.Source[line-1]) && (unicode.IsLetter(next) || isAny(next, "`([\"“"))
}

// isFull reports whether a line is about as long as those of wrapped text.
func isFull(line string) bool {
	const shortest = 60
	return utf8.RuneCountInString(line[:min(len(line), shortest*utf8.UTFMax)]) >= shortest
}

func (m *markdown) inline(n ast.Node, depth int) []Node {
	within := func() []Node {
		if depth > deepest {
			return []Node{m.words(m.flatten(n))}
		}
		return m.inlines(n, depth)
	}
	styled := func(kind Kind) []Node { return []Node{{Kind: kind, Children: within()}} }
	switch n := n.(type) {
	case *ast.Emphasis:
		if n.Level > 1 {
			return styled(Strong)
		}
		return styled(Emphasis)
	case *east.Strikethrough:
		return styled(Struck)
	case *marked:
		return slices.Concat([]Node{m.words(n.mark)}, within(), []Node{m.words(n.mark)})
	case *east.TaskCheckBox:
		if n.IsChecked {
			return []Node{{Kind: Done}}
		}
		return []Node{{Kind: Open}}
	case *ast.CodeSpan:
		code := strings.ReplaceAll(m.flatten(n), "\n", " ")
		if m.inCell {
			code = strings.ReplaceAll(code, `\|`, "|")
		}
		m.count(code)
		return []Node{{Kind: CodeSpan, Text: Exact(code)}}
	case *ast.AutoLink:
		return m.autoLink(n)
	case *ast.Link:
		return m.titled(m.link(string(n.Destination), m.flatten(n), within), n.Title)
	case *ast.Image:
		return m.titled(m.image(string(n.Destination), m.words(m.flatten(n))), n.Title)
	}
	return []Node{m.words(m.flatten(n))}
}

// autoLink keeps the brackets around all but a web address: "Ann <ann@a.test>" is written so in any text.
func (m *markdown) autoLink(n *ast.AutoLink) []Node {
	label := string(n.Label(m.source))
	address := label
	if n.AutoLinkType == ast.AutoLinkEmail {
		address = "mailto:" + label
	}
	nodes := m.link(address, label, func() []Node { return []Node{m.words(label)} })
	if isLink(label) {
		return nodes
	}
	return slices.Concat([]Node{m.words("<")}, nodes, []Node{m.words(">")})
}

func (m *markdown) image(address string, about Node) []Node {
	kind := Image
	if ImagePath(address) != "" {
		kind = MissingImage
	} else if !IsImage(address) {
		return m.link(address, about.Text, func() []Node { return []Node{about} })
	}
	m.count(address)
	return []Node{{Kind: kind, Text: address, Children: []Node{about}}}
}

// link shows its target after its words, unless they say the same. An address that may
// not be opened is only text, as is a link within a link.
func (m *markdown) link(address, label string, children func() []Node) (nodes []Node) {
	if m.inLink || !isLink(address) {
		nodes = children()
	} else {
		m.inLink = true
		m.count(address)
		nodes = []Node{{Kind: Link, Text: address, Children: children()}}
		m.inLink = false
		if strings.TrimSpace(label) == "" && !hasImage(nodes) {
			nodes[0].Children, label = []Node{m.words(address)}, address
		}
	}
	if address != label && address != "mailto:"+label && address != "" {
		nodes = append(nodes, m.words(" ("+Exact(address)+")"))
	}
	return nodes
}

func hasImage(nodes []Node) bool {
	return (&Document{Blocks: nodes}).Images() != nil
}

func (m *markdown) titled(nodes []Node, title []byte) []Node {
	if len(title) == 0 {
		return nodes
	}
	return append(nodes, m.words(" “"+string(title)+"”"))
}

// flatten gives all the source text within a node, however deep.
func (m *markdown) flatten(root ast.Node) string {
	var text []byte
	for n := root; ; {
		switch n := n.(type) {
		case *ast.Text:
			text = append(text, m.written(n)...)
			if n.SoftLineBreak() || n.HardLineBreak() {
				text = append(text, ' ')
			}
		case *ast.AutoLink:
			text = append(text, n.Label(m.source)...)
		}
		if n.HasChildren() {
			n = n.FirstChild()
			continue
		}
		for n != root && n.NextSibling() == nil {
			n = n.Parent()
		}
		if n == root {
			return string(text)
		}
		n = n.NextSibling()
	}
}
