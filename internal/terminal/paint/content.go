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

// Document is content, drawn at one width. No line of it is cut: what is too long wraps.
type Document struct {
	Lines []Text
	Parts []Part
}

// Part is a block or a line of code, which can take a comment.
type Part struct {
	From, To    int // its lines in the source, from 1
	Top, Bottom int // it is Lines[Top:Bottom]
	// Path and Number are its file and its line there, if it is in a diff.
	Path   string
	Number int
}

// Nested blocks stop indenting here, so that there is always room for their text.
const narrowest = 16

// Draw lays content out.
func Draw(lang *words.Language, c schema.Content, width int) *Document {
	p := painter{lang: lang, Document: &Document{}, isFile: c.Name != ""}
	p.blocks(content.Read(c).Blocks, width, true)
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
		p.part(Part{From: i + 1, To: i + 1}, Numbered(line.Text, Normal, i+1, len(lines), width))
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
		p.part(Part{From: n.From, To: n.To}, (Faint.Of(strings.Repeat("#", n.Level)+" ") + p.inline(n.Children, Bold)).Wrap(width))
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
		p.part(Part{From: n.From, To: n.To}, p.inline(n.Children, Normal).Wrap(width))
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
	if p.blocks(nodes, width-marker.Width(), spaced); len(p.Lines) == top {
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
	path := ""
	if n.Kind == content.Diff && n.Text != "" {
		added, removed := n.Tally()
		path = n.Text
		p.Lines = append(p.Lines, (Bold.Of(path) + Good.Of(" +"+strconv.Itoa(added)) + Bad.Of(" −"+strconv.Itoa(removed))).Wrap(width)...)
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
			part := Part{From: line.Number, To: line.Number, Path: path, Number: line.InFile()}
			p.part(part, Numbered(line.Text, ChangeStyle(line.Change), numberOf(line), highest, width))
		}
	}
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
