package text

import (
	"strings"

	"github.com/askform/askform/internal/cells"
	"github.com/askform/askform/internal/surface/plain"
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeRows] = shape{
		readAsSeen: readRows,
		oneWord:    true,
		takesLines: true,
		spansLines: true,
		list: func(w *writer, q *schema.Question) string {
			return w.parts(q.Columns, func(int) string { return "" })
		},
		advice:         rowsAdvice,
		adviceSuffices: true,
	}
}

// readRows takes a line for each row, as package cells has them, or a Markdown table, or the answer's JSON.
func readRows(s Sight, q *schema.Question, typed string) any {
	answer := written(q, typed)
	text, ok := answer.(string)
	if !ok {
		return answer
	}
	if strings.HasPrefix(text, "[") || strings.HasPrefix(text, "{") {
		if parsed, err := schema.ParseJSON(text); err == nil {
			return parsed
		}
	}
	if strings.Count(text, "\n") > 2*schema.MaxOptions {
		return schema.Unread{Text: text, Reason: "has more rows than a list can"}
	}
	t, reason := readTable(q, text)
	if reason != "" {
		return schema.Unread{Text: text, Reason: reason}
	}
	rows, readers := []any{}, cellReaders(s.inCell(), q)
	for _, texts := range t.rows {
		rows = append(rows, rowOf(q, readers, texts))
	}
	return rows
}

// cellReaders has what reads a cell for each column. One with options looks them up once for all its rows.
func cellReaders(s Sight, q *schema.Question) []func(*schema.Question, string) any {
	readers := make([]func(*schema.Question, string) any, len(q.Columns))
	for i, column := range q.Columns {
		readers[i] = Answer
		if len(column.Options) > 0 {
			readers[i] = s.chooser(column).answer
		}
	}
	return readers
}

func rowOf(q *schema.Question, readers []func(*schema.Question, string) any, texts []string) schema.Object {
	row := schema.Object{}
	for i, text := range texts {
		if text != "" {
			row = append(row, schema.Member{Key: q.Columns[i].ID, Value: readers[i](q.Columns[i], text)})
		}
	}
	return row
}

func rowsAdvice(w *writer, q *schema.Question, _ *chooser, key string) []string {
	example := strings.ReplaceAll(plain.Line(cells.Heading(q)), "`", "'")
	sentences := []string{w.Say("text.how.rows", "example", example)}
	if key != "" {
		sentences = append(sentences, w.Say("text.how.rows.under", "key", strings.TrimSpace(key)))
	}
	return sentences
}
