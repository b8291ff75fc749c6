package text

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/cells"
	"github.com/askform/askform/internal/dates"
	"github.com/askform/askform/internal/match"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

// table is the typed lines of a list, taken apart.
type table struct {
	rows      [][]string // each has a text for every column, in the form's order
	hasHeader bool
}

// readTable gives a table, or else the reason why the text is none. A header says which column each cell
// below it is for. It is any line above a Markdown rule, or a first line that only names fields.
func readTable(q *schema.Question, text string) (t table, reason string) {
	inOrder := make([]int, len(q.Columns))
	for i := range inOrder {
		inOrder[i] = i
	}
	order := inOrder
	lines, names, isRuled := strings.Split(text, "\n"), columnNames(q), false
	for i, line := range lines {
		if isEmptyRow(line) {
			continue
		}
		isAboveRule := i+1 < len(lines) && isEmptyRow(lines[i+1]) && strings.Contains(lines[i+1], "-")
		if isAboveRule || len(t.rows) == 0 && !t.hasHeader {
			named, stranger := readHeader(names, line)
			if strings.Join(cellsOf(line, len(q.Columns), isAboveRule), " | ") == cells.Heading(q) {
				named = inOrder // Even if two fields have the same wording.
			}
			if named == nil && isAboveRule {
				const format = "has a header in which %s names no field, or one twice; the fields are %s"
				return table{}, fmt.Sprintf(format, quoted(stranger), cells.Heading(q))
			}
			if isAboveRule || len(named) > 1 {
				order, t.hasHeader, isRuled = named, true, isAboveRule
				continue
			}
		}
		texts := cellsOf(line, len(order), isRuled)
		if len(texts) > len(order) || len(texts) < min(2, len(order)) {
			// A line with no bar may be a "but", or have its answers parted in some other way.
			const format = "has a line, %s, that is not a row with | between its %d answers"
			return table{}, fmt.Sprintf(format, quoted(line), len(order))
		}
		row := make([]string, len(q.Columns))
		for j, text := range texts {
			row[order[j]] = text
		}
		t.rows = append(t.rows, row)
	}
	if !isRuled {
		dropNumbering(q, t.rows, order[0])
	}
	return t, ""
}

func isEmptyRow(line string) bool {
	return strings.Trim(strings.TrimSpace(line), "|｜-: \t") == ""
}

func quoted(text string) string {
	return fmt.Sprintf("%.60q", strings.TrimSpace(text))
}

// columnNames has each column's place under its wording, its label in the widget and its id, all folded.
func columnNames(q *schema.Question) map[string]int {
	names := map[string]int{}
	for i, column := range q.Columns {
		names[match.Fold(column.ID)] = i
	}
	for i, column := range q.Columns {
		for _, name := range []string{column.Text, column.Text + " (" + column.Unit + ")"} {
			optional := words.In(q.Lang).Say("question.optional", "question", name)
			names[match.Fold(name)], names[match.Fold(optional)] = i, i
		}
	}
	return names
}

// readHeader gives the column that each cell of a line names, or else the first cell that names no new one.
func readHeader(names map[string]int, line string) (order []int, stranger string) {
	for _, text := range cells.Split(strings.Trim(withoutBullet(line), "|｜")) {
		at, isKnown := names[match.Fold(text)]
		if !isKnown {
			at, isKnown = names[match.Fold(strings.Trim(text, "*`"))]
		}
		if !isKnown || slices.Contains(order, at) {
			return nil, text
		}
		order = append(order, at)
	}
	return order, ""
}

// cellsOf leaves off a bullet, and the outer bars of a table. One column has no other use for bars.
func cellsOf(line string, width int, isRuled bool) []string {
	if !strings.HasPrefix(line, "\t") { // There a spreadsheet's first cell is empty.
		line = withoutBullet(line)
	}
	if width == 1 && !isRuled {
		return []string{strings.TrimSpace(strings.ReplaceAll(line, `\|`, "|"))}
	}
	texts := cells.Split(line)
	last := len(texts) - 1
	if last > 1 && (isRuled || last == width+1) && texts[0] == "" && texts[last] == "" {
		return texts[1:last]
	}
	return texts
}

// dropNumbering takes "1." and so on from a column's cells, if they count up from 1 and none is an answer as it is.
func dropNumbering(q *schema.Question, rows [][]string, at int) {
	whole := map[string]bool{}
	column := q.Columns[at]
	for _, o := range column.Options {
		whole[o.Label] = true
	}
	filledIn, _ := q.Default.([]any)
	for _, entry := range filledIn {
		row, _ := entry.(schema.Object)
		text, _ := row.Get(column.ID).(string)
		whole[text] = true
	}
	rests := make([]string, len(rows))
	for i, row := range rows {
		number, rest, _ := cutNumber(row[at])
		isDay := column.Format == "date" && dates.InWords(words.In(q.Lang), row[at]) != "" // As "1. Mai 2027" is.
		if asciiDigits(number) != strconv.Itoa(i+1) || whole[row[at]] || isDay {
			return
		}
		rests[i] = rest
	}
	for i, row := range rows {
		row[at] = rests[i]
	}
}
