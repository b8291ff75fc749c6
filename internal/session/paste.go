package session

import (
	"slices"
	"strings"

	"github.com/askform/askform/schema"
)

// Pasted gives a list's entry with a table in it, from one cell on, and the last row that the table takes.
// It overwrites nothing: a table that would cover an entry or a removed row goes below all the rows.
// If a text has no cell or is none of its cell's options, it is the misfit, and nothing is taken.
// The widget does the same, in cells/paste.ts.
func Pasted(q *schema.Question, list Entry, row, column int, table [][]string) (_ Entry, last int, misfit string) {
	columns := q.Columns[column:]
	if covers(list.List[row:], columns, table) {
		row = len(list.List)
		for IsBlank(list.List[row-1]) && !list.List[row-1].Removed {
			row--
		}
	}
	list.List = slices.Clone(list.List)
	for i, texts := range table {
		for j, text := range texts {
			if text == "" {
				continue
			}
			last = row + i
			if j >= len(columns) || last >= schema.MaxOptions {
				return Entry{}, 0, text
			}
			held, fits := pastedCell(columns[j], text)
			if !fits {
				return Entry{}, 0, text
			}
			for len(list.List) <= last {
				list.List = append(list.List, Entry{})
			}
			list = list.WithCell(last, columns[j], func(cell *Entry) { *cell = held })
		}
	}
	return list, max(last, min(row, len(list.List)-1)), ""
}

func covers(rows []Entry, columns []*schema.Question, table [][]string) bool {
	for i, texts := range table[:min(len(table), len(rows))] {
		for _, column := range columns[:min(len(columns), len(texts))] {
			if rows[i].Removed || !isBlankCell(rows[i].Rows[column.ID]) {
				return true
			}
		}
	}
	return false
}

func pastedCell(column *schema.Question, text string) (cell Entry, fits bool) {
	if column.Options == nil {
		return Entry{Text: text}, true
	}
	var alike []string
	for _, o := range column.Options {
		if o.Label == text {
			return Entry{Picked: []string{o.Value}}, true
		}
		if strings.EqualFold(o.Label, text) {
			alike = append(alike, o.Value)
		}
	}
	return Entry{Picked: alike}, len(alike) == 1
}
