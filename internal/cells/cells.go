// Package cells writes a list's rows as a person types them, and takes such lines apart:
//
//	Rye | 2.5 | Sliced
//
// A comma parts nothing, since it may as well belong to a name or a number.
package cells

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/askform/askform/internal/measure"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

const between = " | "

// Heading names q's columns, as an example of a row.
func Heading(q *schema.Question) string {
	names := make([]string, len(q.Columns))
	for i, column := range q.Columns {
		names[i] = strings.Join(strings.Fields(column.Text), " ")
	}
	return strings.Join(names, between)
}

// Lines writes a line for each row of an answer to q, which need not be a good one.
// What belongs in no column comes last.
func Lines(q *schema.Question, rows []any) []string {
	lines := make([]string, len(rows))
	for i, entry := range rows {
		row, isRow := entry.(schema.Object)
		if !isRow {
			lines[i] = written(q, entry)
			continue
		}
		texts := make([]string, len(q.Columns))
		for _, m := range row {
			at := slices.IndexFunc(q.Columns, func(column *schema.Question) bool { return column.ID == m.Key })
			if at >= 0 && texts[at] == "" {
				texts[at] = written(q.Columns[at], m.Value)
			} else {
				texts = append(texts, m.Key+": "+written(q, m.Value))
			}
		}
		for len(texts) > 2 && texts[len(texts)-1] == "" { // One bar stays, since it marks the line as a row.
			texts = texts[:len(texts)-1]
		}
		lines[i] = strings.TrimSpace(strings.Join(texts, between))
	}
	return lines
}

func written(column *schema.Question, value any) (text string) {
	switch value := value.(type) {
	case nil:
	case string:
		text = value
		if at := slices.IndexFunc(column.Options, func(o schema.Option) bool { return o.Value == value }); at >= 0 {
			text = column.Options[at].Label
		}
	case json.Number:
		_, unit := measure.Affixes(column.Unit)
		text = measure.Shown(words.In(column.Lang).Number(string(value)), unit)
	case schema.Unread:
		text = value.Text
	default:
		text = schema.FormatJSON(value)
	}
	return strings.NewReplacer("|", `\|`, "｜", `\｜`, "\n", " ", "\t", " ").Replace(text)
}

// Split gives the cells of a line. Bars part them, or else tabs, as from a spreadsheet.
func Split(line string) []string {
	texts := splitAt(line, "|｜")
	if len(texts) == 1 {
		texts = strings.Split(texts[0], "\t")
	}
	for i, text := range texts {
		texts[i] = strings.TrimSpace(text)
	}
	return texts
}

// OnOneLine joins lines with semicolons, for a field that takes no line break.
func OnOneLine(lines []string) string {
	escaped := make([]string, len(lines))
	for i, line := range lines {
		escaped[i] = strings.NewReplacer(";", `\;`, "；", `\；`).Replace(line)
	}
	return strings.Join(escaped, "; ")
}

// FromOneLine undoes [OnOneLine]. A text that has line breaks stays as it is.
func FromOneLine(text string) string {
	if strings.Contains(strings.TrimSpace(text), "\n") {
		return text
	}
	return strings.Join(splitAt(text, ";；"), "\n")
}

// splitAt cuts at each of the marks. One that follows a backslash stands for itself.
func splitAt(text, marks string) (parts []string) {
	var part []rune
	for _, char := range text {
		switch last := len(part) - 1; {
		case !strings.ContainsRune(marks, char):
			part = append(part, char)
		case last >= 0 && part[last] == '\\':
			part[last] = char
		default:
			parts, part = append(parts, string(part)), nil
		}
	}
	return append(parts, string(part))
}
