package session

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

func init() {
	shapes[schema.ShapeRows] = shape{
		start:   startRows,
		answer:  rowsAnswer,
		hints:   firstHint,
		hintsOn: cellHints,
		rules:   rowsRules,
	}
}

// startRows has the default's rows, or else as many blank ones as are due.
func startRows(q *schema.Question) (entry Entry) {
	given, _ := q.Default.([]any)
	entry.List = make([]Entry, max(len(given), q.MinItems, 1))
	for i, value := range given {
		row, _ := value.(schema.Object)
		entry.List[i].Rows = make(map[string]Entry, len(q.Columns))
		for _, column := range q.Columns {
			entry.List[i].Rows[column.ID] = CellHolding(column, row.Get(column.ID))
		}
	}
	return entry
}

// CellHolding is [Holding], but also takes a cell as it was typed, so that a refused row can be mended.
func CellHolding(column *schema.Question, value any) Entry {
	if unread, ok := value.(schema.Unread); ok {
		value = unread.Text
	}
	if typed, ok := value.(string); ok && (column.Options == nil || typed == "") {
		return Entry{Text: typed}
	}
	return Holding(column, value)
}

// WithCell returns a copy of a list's entry, in which one cell is changed.
func (e Entry) WithCell(row int, column *schema.Question, change func(*Entry)) Entry {
	cells := map[string]Entry{}
	maps.Copy(cells, e.List[row].Rows)
	cell := cells[column.ID]
	change(&cell)
	cells[column.ID] = cell
	e.List = slices.Clone(e.List)
	e.List[row].Rows = cells
	return e
}

// IsBlank reports whether nothing is entered in a list's row.
func IsBlank(row Entry) bool {
	for _, cell := range row.Rows {
		if !isBlankCell(cell) {
			return false
		}
	}
	return true
}

func isBlankCell(cell Entry) bool {
	return strings.TrimSpace(cell.Text) == "" && len(cell.Picked) == 0
}

// rowsAnswer gives a removed row as a blank one, which the validator leaves out, so that each keeps its place.
func rowsAnswer(q *schema.Question, entry Entry) any {
	rows := make([]any, len(entry.List))
	for i, held := range entry.List {
		row := schema.Object{}
		for _, column := range q.Columns {
			if cell := held.Rows[column.ID]; !held.Removed && !isBlankCell(cell) {
				row = append(row, schema.Member{Key: column.ID, Value: shapes[column.Shape].answer(column, cell)})
			}
		}
		rows[i] = row
	}
	return rows
}

// cellHints judges each row as a form, since a result lists only a question's first few problems.
func cellHints(q *schema.Question, answer any) []string {
	rows, _ := answer.([]any)
	if len(rows) == 0 {
		return nil
	}
	form := validator.Derive(schema.Form{Lang: q.Lang, Questions: q.Columns})
	hints := make([]string, 1+len(rows)*len(q.Columns))
	for i, value := range rows {
		row, _ := value.(schema.Object)
		if len(row) == 0 {
			continue
		}
		for j, standing := range JudgeAnswers(form, row, "").Standings {
			if standing.Hints != nil {
				hints[CellHint(q, i, j)] = standing.Hints[0]
			}
		}
	}
	if slices.Max(hints) == "" {
		return nil
	}
	return hints
}

// CellHint is the place of a cell's hint among those of a list.
func CellHint(q *schema.Question, row, column int) int {
	return 1 + row*len(q.Columns) + column
}

func rowsRules(q *schema.Question) schema.Object {
	lang := words.In(q.Lang)
	columns := make([]any, len(q.Columns))
	for i, column := range q.Columns {
		columns[i] = append(Rules(column), schema.Member{Key: "id", Value: column.ID})
	}
	rules := requiring(q, lang.Say("hint.rows"))
	rules.Set("columns", columns)
	if q.MinItems > 1 {
		rules.Set("least", []any{q.MinItems, lang.Say("hint.rows.least", "low", strconv.Itoa(q.MinItems))})
	}
	if q.MaxItems > 0 {
		rules.Set("most", []any{q.MaxItems, lang.Say("hint.rows.most", "high", strconv.Itoa(q.MaxItems))})
	}
	return rules
}
