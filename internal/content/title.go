package content

import "strings"

// longestTitle is in characters.
const longestTitle = 120

// Title gives the words of the first heading, on one line, or "" if there is none.
func (d *Document) Title() string {
	for _, block := range d.Blocks {
		if block.Kind != Heading || block.PlainText() == "" {
			continue
		}
		title := []rune(block.PlainText())
		if len(title) > longestTitle {
			return string(title[:longestTitle]) + "…"
		}
		return string(title)
	}
	return ""
}

// PlainText gives the words of a paragraph, a heading or a cell, on one line and with no markup.
func (n Node) PlainText() string {
	var text strings.Builder
	Each(n.Children, func(part *Node) {
		if part.Kind == Words || part.Kind == CodeSpan {
			text.WriteString(part.Text)
		}
		if part.Kind == Break {
			text.WriteByte(' ')
		}
	})
	return strings.Join(strings.Fields(text.String()), " ")
}
