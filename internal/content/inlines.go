package content

import (
	"bytes"
	"html"
	"strings"

	"github.com/yuin/goldmark/ast"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/util"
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
			nodes, raw = append(nodes, m.words(unescape(raw))), nil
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
		if raw = append(raw, text.Segment.Value(m.source)...); text.HardLineBreak() {
			finish()
			nodes = append(nodes, Node{Kind: Break})
		} else if text.SoftLineBreak() {
			raw = append(raw, ' ')
		}
	}
	finish()
	return nodes
}

// unescape resolves backslashes and entities in one pass, so that \&amp; stays &amp;.
func unescape(raw []byte) string {
	const longestEntity = 34
	var out strings.Builder
	for i := 0; i < len(raw); i++ {
		if raw[i] == '\\' && i+1 < len(raw) && util.IsPunct(raw[i+1]) {
			i++
		} else if raw[i] == '&' {
			entity := string(raw[i : i+1+bytes.IndexByte(raw[i:min(len(raw), i+longestEntity)], ';')])
			// HTML would also read the start of "&notes;", and leave the rest.
			if meant := html.UnescapeString(entity); entity != "" && (meant == ";" || !strings.HasSuffix(meant, ";")) {
				out.WriteString(meant)
				i += len(entity) - 1
				continue
			}
		}
		out.WriteByte(raw[i])
	}
	return out.String()
}

func (m *markdown) inline(n ast.Node, depth int) []Node {
	styled := func(kind Kind) []Node {
		if depth > deepest {
			return []Node{m.words(m.flatten(n))}
		}
		return []Node{{Kind: kind, Children: m.inlines(n, depth)}}
	}
	switch n := n.(type) {
	case *ast.Emphasis:
		if n.Level > 1 {
			return styled(Strong)
		}
		return styled(Emphasis)
	case *east.Strikethrough:
		return styled(Struck)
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
		label := string(n.Label(m.source))
		address := label
		if n.AutoLinkType == ast.AutoLinkEmail {
			address = "mailto:" + label
		}
		return m.link(address, label, func() []Node { return []Node{m.words(label)} })
	case *ast.Link:
		return m.titled(m.link(unescape(n.Destination), m.flatten(n), func() []Node { return m.inlines(n, depth) }), n.Title)
	case *ast.Image:
		address, about := unescape(n.Destination), m.words(unescape([]byte(m.flatten(n))))
		if !IsImage(address) {
			return m.titled(m.link(address, about.Text, func() []Node { return []Node{about} }), n.Title)
		}
		m.count(address)
		return m.titled([]Node{{Kind: Image, Text: address, Children: []Node{about}}}, n.Title)
	}
	return []Node{m.words(m.flatten(n))}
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
		if m.inLink = false; strings.TrimSpace(label) == "" && !hasImage(nodes) {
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
	return append(nodes, m.words(" “"+unescape(title)+"”"))
}

// flatten gives all the source text within a node, however deep.
func (m *markdown) flatten(root ast.Node) string {
	var text []byte
	for n := root; ; {
		switch n := n.(type) {
		case *ast.Text:
			if text = append(text, n.Segment.Value(m.source)...); n.SoftLineBreak() || n.HardLineBreak() {
				text = append(text, ' ')
			}
		case *ast.RawHTML:
			text = append(text, n.Segments.Value(m.source)...)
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
