package text

import (
	"strconv"
	"strings"

	"github.com/askform/askform/internal/cells"
	"github.com/askform/askform/internal/surface/plain"
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeRows] = shape{
		read:       readRows,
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
func readRows(q *schema.Question, typed string) any {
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
	rows, readers, heading := []any{}, cellReaders(q), cells.Heading(q)
	for line := range strings.SplitSeq(text, "\n") {
		texts := cellsOf(q, line)
		switch joined := strings.Join(texts, " | "); {
		case strings.Trim(joined, "|-: ") == "", len(rows) == 0 && len(texts) > 1 && joined == heading:
		case len(texts) > len(q.Columns), len(texts) < min(2, len(q.Columns)):
			// A line with no bar may be a "but", or have its answers parted in some other way.
			reason := "is not a line for each row, with | between its " + strconv.Itoa(len(q.Columns)) + " answers"
			return schema.Unread{Text: text, Reason: reason}
		default:
			rows = append(rows, rowOf(q, readers, texts))
		}
	}
	return rows
}

// cellsOf leaves off a bullet, and the outer bars of a table. A list of one column has no use for bars.
func cellsOf(q *schema.Question, line string) []string {
	if !strings.HasPrefix(line, "\t") { // There a spreadsheet's first cell is empty.
		line = withoutBullet(line)
	}
	if len(q.Columns) == 1 {
		return []string{strings.TrimSpace(strings.ReplaceAll(line, `\|`, "|"))}
	}
	texts := cells.Split(line)
	if last := len(texts) - 1; last == len(q.Columns)+1 && texts[0] == "" && texts[last] == "" {
		return texts[1:last]
	}
	return texts
}

// cellReaders has what reads a cell for each column. One with options looks them up once for all its rows.
func cellReaders(q *schema.Question) []func(*schema.Question, string) any {
	readers := make([]func(*schema.Question, string) any, len(q.Columns))
	for i, column := range q.Columns {
		readers[i] = Answer
		if len(column.Options) > 0 {
			readers[i] = newChooser(column).answer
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
