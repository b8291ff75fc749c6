package paint

import (
	"slices"
	"strings"

	"github.com/askform/askform/internal/content"
)

const (
	columnGap       = 3
	narrowestColumn = 12
)

// table wraps within its columns. Where they would be too narrow to read, each row is a list instead.
func (p painter) table(table content.Node, width int) {
	var cells [][]Text
	var widths []int
	for y, row := range table.Children {
		style := Normal
		if y == 0 {
			style = Bold
		}
		cells = append(cells, make([]Text, len(row.Children)))
		for x, cell := range row.Children {
			if x == len(widths) {
				widths = append(widths, 2)
			}
			cells[y][x] = p.inline(cell.Children, style)
			widths[x] = max(widths[x], min(cells[y][x].Width(), width))
		}
	}
	fits := shrink(widths, width-columnGap*(len(widths)-1))
	for y, row := range table.Children {
		part := Part{From: row.From, To: row.To, Words: Unstyled(Join(cells[y])), NamesColumns: y == 0}
		if !fits {
			p.part(part, listed(cells[0], cells[y], y == 0, width))
			continue
		}
		p.part(part, aligned(row, cells[y], widths))
		if y == 0 {
			rules := make([]string, len(widths))
			for x, columns := range widths {
				rules[x] = strings.Repeat("─", columns)
			}
			p.Lines = append(p.Lines, Faint.Of(strings.Join(rules, "─┼─")))
		}
	}
}

// shrink narrows the widest columns, and reports whether all then fit the room.
func shrink(widths []int, room int) bool {
	if room < 2*len(widths) {
		return false
	}
	for _, columns := range widths {
		room -= columns
	}
	for ; room < 0; room++ {
		widest := slices.Index(widths, slices.Max(widths))
		widths[widest]--
		if widths[widest] < narrowestColumn {
			return false
		}
	}
	return true
}

func aligned(row content.Node, cells []Text, widths []int) []Text {
	columns := make([][]Text, len(cells))
	for x, cell := range cells {
		columns[x] = cell.Wrap(widths[x])
		if row.Children[x].Text == "right" {
			for i, line := range columns[x] {
				columns[x][i] = Repeat(" ", widths[x]-line.Width()) + line
			}
		}
	}
	return Beside(Faint.Of(" │ "), widths, columns...)
}

func listed(header, cells []Text, isHeader bool, width int) []Text {
	var lines []Text
	for x, cell := range cells {
		if !isHeader && x < len(header) {
			cell = header[x].Cut(width/2) + ": " + cell
		}
		lines = append(lines, cell.Wrap(width-2)...)
	}
	return Hang("• ", lines)
}
