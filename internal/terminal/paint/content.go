package paint

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/askform/askform/internal/content"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

// Document is content, drawn at one width, with at least one part. No line of it is cut: what is too long wraps.
type Document struct {
	Lines []Text
	Parts []Part
	Files []*File
	// HasHeadings is true of a text with any.
	HasHeadings bool
}

// File is one file of a diff.
type File struct {
	Path    string // as in [content.DiffFile], so not safe to show
	Heading Text
	Origin  content.Origin
	// First and Last are its parts, of which the first is its heading.
	First, Last int
}

// Part is a block, a line of code or a file's heading, which can take a comment.
type Part struct {
	From, To    int // its lines in the source, from 1
	Top, Bottom int // it is Lines[Top:Bottom]
	// Words is what it says, with no style, gutter or wrapping.
	Words     string
	IsHeading bool
	// NamesColumns marks a table's first row.
	NamesColumns bool
	// IsCode marks a line whose gutter has room for the number Highest.
	IsCode  bool
	Highest int
	File    *File // or nil
}

// Nested blocks stop indenting here, so that there is always room for their text.
const narrowest = 16

// Draw lays content out.
func Draw(lang *words.Language, c schema.Content, width int) *Document {
	p := painter{lang: lang, Document: &Document{}, isFile: c.Name != ""}
	p.blocks(content.Read(c).Blocks, width, true)
	if p.Parts == nil { // It is all rules, or an empty fence.
		p.Parts = []Part{{From: 1, To: 1, Bottom: len(p.Lines)}}
	}
	return p.Document
}

// Source lays content out as it was written, with a part for each line.
func Source(lang *words.Language, c schema.Content, width int) *Document {
	if c.Name != "" && content.IsImage(c.Text) {
		return Draw(lang, c, width)
	}
	p := painter{Document: &Document{}}
	lines := content.Parse(c.Name, c.Text).Written()
	for i, line := range lines {
		part := Part{From: i + 1, To: i + 1, Words: string(Plain(line.Text)), IsCode: true, Highest: len(lines)}
		p.part(part, Numbered(line.Text, Normal, i+1, len(lines), width))
	}
	return p.Document
}

type painter struct {
	*Document
	lang   *words.Language
	isFile bool // so that its code has line numbers
}

func (p painter) part(part Part, lines []Text) {
	part.Top, part.Bottom = len(p.Lines), len(p.Lines)+len(lines)
	p.Lines, p.Parts = append(p.Lines, lines...), append(p.Parts, part)
}

func (p painter) prose(n content.Node, text Text, width int) {
	part := Part{From: n.From, To: n.To, Words: Unstyled(string(text)), IsHeading: n.Kind == content.Heading}
	p.HasHeadings = p.HasHeadings || part.IsHeading
	p.part(part, text.Wrap(width))
}

func (p painter) blocks(nodes []content.Node, width int, spaced bool) {
	for i, n := range nodes {
		if i > 0 && spaced {
			p.Lines = append(p.Lines, "")
		}
		p.block(n, width)
	}
}

func (p painter) block(n content.Node, width int) {
	switch n.Kind { //nolint:exhaustive // The others stand within these.
	case content.Heading:
		p.prose(n, Faint.Of(strings.Repeat("#", n.Level)+" ")+p.inline(n.Children, Bold), width)
	case content.Quote:
		p.within(Faint.Of("│ "), Faint.Of("│ "), n.Children, width, true)
	case content.List, content.OrderedList:
		for _, item := range n.Children {
			marker := Plain(cmp.Or(item.Text, "•") + " ")
			p.within(marker, Repeat(" ", marker.Width()), item.Children, width, false)
		}
	case content.Table:
		p.table(n, width)
	case content.Rule:
		p.Lines = append(p.Lines, Faint.Of(strings.Repeat("─", width)))
	case content.Code, content.Diff:
		p.listing(n, width)
	default:
		p.prose(n, p.inline(n.Children, Normal), width)
	}
}

// within draws blocks behind a marker on their first line, and an indent on the rest.
func (p painter) within(marker, indent Text, nodes []content.Node, width int, spaced bool) {
	if width-marker.Width() < narrowest {
		if marker != indent { // An item's marker gets a line of its own.
			p.Lines = append(p.Lines, marker)
		}
		p.blocks(nodes, width, spaced)
		return
	}
	top := len(p.Lines)
	p.blocks(nodes, width-marker.Width(), spaced)
	if len(p.Lines) == top {
		p.Lines = append(p.Lines, "")
	}
	for i := top; i < len(p.Lines); i++ {
		p.Lines[i], marker = marker+p.Lines[i], indent
	}
}

func (p painter) inline(nodes []content.Node, style Style) Text {
	var out strings.Builder
	for _, n := range nodes {
		out.WriteString(string(p.span(n, ansi.Style(slices.Clip(style)))))
	}
	return Text(out.String())
}

func (p painter) span(n content.Node, style ansi.Style) Text {
	switch n.Kind { //nolint:exhaustive // The others are blocks.
	case content.Emphasis:
		return p.inline(n.Children, Style(style.Italic(true)))
	case content.Strong:
		return p.inline(n.Children, Style(style.Bold()))
	case content.Struck: // Not every terminal strikes, and struck words must not pass for meant ones.
		return "~~" + p.inline(n.Children, Style(style.Strikethrough(true))) + "~~"
	case content.Link:
		return p.inline(n.Children, Style(style.Underline(true)))
	case content.CodeSpan:
		return Code.Of("`" + n.Text + "`")
	case content.Break:
		return "\n"
	case content.Image:
		name := cmp.Or(n.ImageName(), p.lang.Say("content.image"))
		return Warn.Of("[" + p.lang.Say("terminal.image", "name", name) + "]")
	case content.MissingImage:
		return Warn.Of("[" + p.lang.Say("content.image.missing", "name", n.ImageName()) + "]")
	case content.Open:
		return "☐ "
	case content.Done:
		return "☑ "
	}
	return Style(style).Of(n.Text)
}

// ChangeStyle is the colour of a line of a diff.
func ChangeStyle(change content.Change) Style {
	return map[content.Change]Style{content.Added: Good, content.Removed: Bad, content.Remark: Faint}[change]
}

// listing draws code, or one file of a diff.
func (p painter) listing(n content.Node, width int) {
	var file *File
	if n.File != nil && n.Text != "" {
		file = p.fileHeading(n, width)
	} else if n.Text != "" {
		p.Lines = append(p.Lines, Faint.Of(n.Text).Wrap(width)...)
	}
	numberOf := content.Line.InFile
	if n.Kind == content.Code && p.isFile {
		numberOf = func(line content.Line) int { return line.Number }
	}
	highest := 0
	for _, line := range n.Lines {
		highest = max(highest, numberOf(line))
	}
	for _, line := range n.Lines {
		if line.Change != content.Naming {
			part := Part{From: line.Number, To: line.Number, IsCode: true, Highest: highest, File: file}
			part.Words = string(Plain(line.Text))
			p.part(part, Numbered(line.Text, ChangeStyle(line.Change), numberOf(line), highest, width))
		}
	}
	if file != nil {
		file.Last = len(p.Parts) - 1
	}
}

func (p painter) fileHeading(n content.Node, width int) *File {
	added, removed := n.Tally()
	heading := Bold.Of(n.Text) + Good.Of(" +"+strconv.Itoa(added)) + Bad.Of(" −"+strconv.Itoa(removed))
	file := &File{Path: n.File.Path, Heading: heading, Origin: n.Origin(), First: len(p.Parts)}
	p.Files = append(p.Files, file)
	line := n.Lines[0].Number
	p.part(Part{From: line, To: line, Words: n.Text, IsHeading: true, File: file}, heading.Wrap(width))
	return file
}

// Numbered draws a line of code behind a gutter that has room for the highest number.
// What runs on has another mark there, so that it cannot pass for a line of its own.
func Numbered(code string, style Style, number, highest, width int) []Text {
	digits, label := 0, ""
	if highest > 0 {
		digits = len(strconv.Itoa(highest))
	}
	if number > 0 {
		label = strconv.Itoa(number)
	}
	gutter := strings.Repeat(" ", digits-len(label)) + label + "│ "
	lines := style.Exact(code, width-digits-2)
	for i, line := range lines {
		lines[i], gutter = Faint.Of(gutter)+line, strings.Repeat(" ", digits)+"↪ "
	}
	return lines
}
