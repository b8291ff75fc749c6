// Package content reads what a form gives a person to look at: Markdown, a unified
// diff, code or an image. It gives a tree with no markup left in it, for any face to draw.
//
// Every word of the source is in that tree. What Markdown would hide, such as raw HTML,
// a link's title or a cell beyond a table's last column, is there as text.
package content

import (
	"path"
	"strings"
)

// Kind is what a [Node] is.
type Kind int

// The blocks.
const (
	Paragraph Kind = iota
	Heading        // Level is from 1 to 6
	Quote
	List        // of Items
	OrderedList // of Items
	Item        // Text is its number, or a bullet that may be a sign, as written; or ""
	Table       // of Rows, the first of which is the header
	Row         // of Cells
	Cell        // Text is its alignment: "left", "right", "center" or "none"
	Rule
	Code // of Lines; Text is its language or its file's name, or ""
	Diff // of Lines: those of one File, whose title is Text, or those between files, such as a commit message
)

// What stands within a paragraph, a heading or a cell.
const (
	Words Kind = iota + Diff + 1 // Text
	Emphasis
	Strong
	Struck
	CodeSpan // Text
	Break
	Link  // Text is an http, https or mailto address
	Image // Text is a data: address, and its one child describes it
	// MissingImage is an image in a file that the content does not hold. Text is its address as it
	// was written, and its one child describes it.
	MissingImage
	Open // a task's box
	Done // a task's box, ticked
)

// Node is a part of a document.
type Node struct {
	Kind     Kind
	Text     string
	Level    int
	Children []Node
	Lines    []Line
	File     *DiffFile
	// From and To are the first and last lines in the source, from 1, of a paragraph, a
	// heading, a row or a rule.
	From, To int
}

// Line is one line of code or of a diff.
type Line struct {
	Text   string // with its sign, in a diff
	Number int    // in the source, from 1
	Change Change
	// Old and New are its numbers in the file before and after, or 0.
	Old, New int
}

// Change is what a line of a diff is.
type Change int

// The changes. A line of code is Kept, and so is one of a commit message.
const (
	Kept Change = iota
	Added
	Removed
	Remark // a hunk's heading, or something said of the file
	// Naming is a line of a file's header that only repeats its path, and need not be shown.
	Naming
)

// Document is content, ready to draw.
type Document struct {
	Blocks []Node
	// Source has the text's lines, without their ends. An image's file is one line, its name.
	Source []string
	// Parts counts the nodes and lines, and Bytes their text. They are what drawing costs.
	Parts, Bytes int
}

// The most that the content of one form may come to.
const (
	MaxLines = 40_000
	MaxParts = 100_000
	MaxBytes = 8 << 20
)

// CountLines gives the length of a text's [Document.Source], without reading it.
func CountLines(text string) int {
	return strings.Count(strings.TrimSuffix(text, "\n"), "\n") + 1
}

// Parse reads a text. With no name it is Markdown, or a diff in no fence. A name is that of the file
// that the text is from, and says how to read it. Parse gives up on a document once it is
// over [MaxParts] or [MaxBytes], which its counts then show.
func Parse(name, text string) *Document {
	d := &Document{}
	if name != "" && IsImage(text) {
		d.Source = []string{name}
		image := Node{Kind: Image, Text: text, Children: []Node{{Text: Legible(name), Kind: Words}}}
		d.Blocks, d.Parts, d.Bytes = []Node{{Kind: Paragraph, From: 1, To: 1, Children: []Node{image}}}, 3, len(text)
		return d
	}
	extension := strings.ToLower(path.Ext(name))
	isDiff := extension == ".diff" || extension == ".patch" || name == "" && holdsDiff(text)
	isMarkdown := !isDiff && (name == "" || extension == ".md" || extension == ".markdown")
	// Where only some lines end so, that may be the very change that a diff makes.
	if isMarkdown || strings.Count(text, "\r\n") == strings.Count(text, "\n") {
		text = strings.ReplaceAll(text, "\r\n", "\n")
	}
	d.Source = strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	switch {
	case isMarkdown:
		d.readMarkdown(text)
	case isDiff:
		d.Blocks = d.diff(d.Source, 1)
	default:
		d.Blocks = []Node{d.code(name, d.Source, 1)}
	}
	return d
}

// Preview reads a plain text as a diff, bare or in a fence. It gives nil for any other.
func Preview(text string) *Document {
	if !opensDiff(text) && !strings.HasPrefix(text, "```diff\n") || CountLines(text) > MaxLines {
		return nil
	}
	d := Parse("", text)
	for _, block := range d.Blocks {
		if block.Kind != Diff {
			return nil
		}
	}
	return d
}

func (d *Document) code(label string, texts []string, first int) Node {
	lines := make([]Line, len(texts))
	for i, text := range texts {
		lines[i] = Line{Text: Exact(text), Number: first + i}
		d.count(lines[i].Text)
	}
	return Node{Kind: Code, Text: Legible(label), Lines: lines}
}

func (d *Document) count(text string) {
	d.Parts++
	d.Bytes += len(text)
}

// TooLarge reports whether d is more than any form may hold, and so perhaps not whole.
func (d *Document) TooLarge() bool {
	return d.Parts > MaxParts || d.Bytes > MaxBytes
}

// Each calls visit on every node, in order, and on a node before its children.
func Each(nodes []Node, visit func(*Node)) {
	for i := range nodes {
		visit(&nodes[i])
		Each(nodes[i].Children, visit)
	}
}

// Images returns the address of each image in d.
func (d *Document) Images() (addresses []string) {
	Each(d.Blocks, func(n *Node) {
		if n.Kind == Image {
			addresses = append(addresses, n.Text)
		}
	})
	return addresses
}
