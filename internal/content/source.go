package content

import (
	"regexp"
	"strings"
	"sync"
)

// WrittenLine is a line of the source, safe to show.
type WrittenLine struct {
	Text   string
	IsCode bool // or a line of a diff
}

var imageData = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`data:image/[^\s)>]+`) })

// Written gives each line of the source with all its markup. Only the data of an image is left out.
func (d *Document) Written() []WrittenLine {
	lines := make([]WrittenLine, len(d.Source))
	images, inCode := map[string]bool{}, map[int]bool{}
	Each(d.Blocks, func(n *Node) {
		if n.Kind == Image {
			images[n.Text] = true
		}
		for _, line := range n.Lines {
			inCode[line.Number] = true
		}
	})
	shorten := func(address string) string {
		if start, _, hasData := strings.Cut(address, ","); hasData && images[address] {
			return start + ",…"
		}
		return address
	}
	for i, text := range d.Source {
		if len(images) > 0 {
			text = imageData().ReplaceAllStringFunc(text, shorten)
		}
		if inCode[i+1] {
			lines[i] = WrittenLine{Text: Exact(text), IsCode: true}
		} else {
			lines[i] = WrittenLine{Text: Legible(text)}
		}
	}
	return lines
}

// IsVerbatim reports whether the drawing is the source already: a file of code, an image's file, or
// paragraphs with no markup.
func (d *Document) IsVerbatim() bool {
	for _, block := range d.Blocks {
		switch {
		case block.Kind == Code && len(block.Lines) == len(d.Source):
		case block.Kind != Paragraph || block.From != block.To || len(block.Children) != 1:
			return false
		default:
			only := block.Children[0]
			if only.Kind == Image {
				only = only.Children[0] // An image's file has its name for a source.
			}
			if only.Kind != Words || only.Text != d.Source[block.From-1] {
				return false
			}
		}
	}
	return true
}
