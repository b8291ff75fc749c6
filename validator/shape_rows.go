package validator

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/cells"
	"github.com/askform/askform/schema"
)

// A list stands or falls as a whole, and a later answer replaces all of it. Its rows have no
// keys, so a part of one could not be told from a shorter list.
func init() {
	shapes[schema.ShapeRows] = &shape{
		prepare:  (*Form).readColumns,
		isReady:  func(q *question) bool { return q.row != nil },
		isEmpty:  hasNoRow,
		unwrap:   unwrap[[]any],
		steps:    (*question).rowSteps,
		spell:    (*question).spellRows,
		breaches: func(*question, any) []fault { return nil }, // Each cell has been judged by its column.
		ask:      func(q *question) string { return q.words().Say("hint.rows") },
		hint:     rowsHint,
		place:    placeInRows,
		retell:   retellRows,
		written:  retellRows,
		repeats:  repeatsForColumns,
	}
}

func isBlankRow(entry any) bool {
	row, isRow := entry.(schema.Object)
	return isRow && !slices.ContainsFunc(row, func(m schema.Member) bool { return !isEmpty(m.Value) })
}

func hasNoRow(answer any) bool {
	if rows, ok := answer.([]any); ok {
		return !slices.ContainsFunc(rows, func(row any) bool { return !isBlankRow(row) })
	}
	return isEmpty(answer)
}

// spellRows leaves out the blank rows. It counts the others only once they are all good.
func (q *question) spellRows(answer any) (any, []fault) {
	given, ok := answer.([]any)
	if !ok {
		return answer, []fault{{code: CodeWrongType, got: answer, want: "array"}}
	}
	var rows []any
	var faults []fault
	for i, entry := range given {
		if isBlankRow(entry) {
			continue
		}
		row, found := q.judgeRow(entry)
		rows = append(rows, row)
		for _, f := range under(found, strconv.Itoa(i)) {
			f.hint = q.cellHint(f)
			faults = gather(faults, f)
		}
	}
	if faults != nil {
		return answer, faults
	}

	count, least, most := json.Number(strconv.Itoa(len(rows))), strconv.Itoa(q.MinItems), strconv.Itoa(q.MaxItems)
	switch {
	case len(rows) < q.MinItems:
		hint := q.words().Say("hint.rows.least", "low", least)
		faults = []fault{{code: CodeTooFew, got: count, want: least, hint: hint}}
	case q.MaxItems > 0 && len(rows) > q.MaxItems:
		hint := q.words().Say("hint.rows.most", "high", most)
		faults = []fault{{code: CodeTooMany, got: count, want: most, hint: hint}}
	}
	return rows, faults
}

// judgeRow gives a row's canonical answers, in the order of the columns.
func (q *question) judgeRow(value any) (row schema.Object, faults []fault) {
	given, ok := value.(schema.Object)
	if !ok {
		return nil, []fault{{code: CodeWrongType, got: value, want: "object"}}
	}
	columns, ids := q.row.questions, q.row.ids
	entries := make([]entry, len(columns))
	for _, m := range given {
		switch at, _ := ids.Find(m.Key); {
		case at < 0:
			faults = append(faults, fault{code: CodeUnknownKey, path: []string{m.Key}, got: m.Key, known: ids.Values})
		case entries[at].seen:
			faults = append(faults, fault{code: CodeRepeatedKey, path: []string{m.Key}})
		default:
			entries[at] = entry{answer: m.Value, seen: true}
		}
	}
	outcomes := make([]outcome, len(columns))
	for i, column := range columns {
		outcomes[i] = column.inRange(column.settle(entries[i]), outcomes)
		faults = append(faults, under(outcomes[i].faults, column.ID)...)
		if response := outcomes[i].response; response != nil {
			row = append(row, schema.Member{Key: column.ID, Value: response})
		}
	}
	return row, faults
}

// cellHint words a fault as its column would, and says where it lies. It is "" for one that lies in no cell.
func (q *question) cellHint(f fault) string {
	if len(f.path) < 2 {
		return ""
	}
	at, _ := q.row.ids.Find(f.path[1])
	if at < 0 {
		return ""
	}
	f.q = q.row.questions[at]
	return q.words().Say("hint.rows.cell", "place", rowNumber(f.path), "field", f.q.Text, "hint", hint(f))
}

func rowsHint(f fault) string {
	if f.code == CodeRequired || f.code == CodeTooLarge && len(f.path) < 2 {
		return ""
	}
	if inCell := f.q.cellHint(f); inCell != "" {
		return inCell
	}
	return f.q.words().Say("text.how.rows", "example", cells.Heading(f.q.Question))
}

// rowNumber counts from 1.
func rowNumber(path []string) string {
	index, _ := strconv.Atoi(path[0])
	return strconv.Itoa(index + 1)
}

func placeInRows(path []string) string {
	if len(path) == 1 {
		return "row " + rowNumber(path)
	}
	return "row " + rowNumber(path) + ", " + place(path[1:])
}

func retellRows(q *question, answer any) string {
	if rows, ok := answer.([]any); ok {
		return strings.Join(cells.Lines(q.Question, slices.DeleteFunc(slices.Clone(rows), isBlankRow)), "\n")
	}
	return asWritten(answer)
}

// rowSteps takes each text to be matched by the largest of the columns' patterns.
func (q *question) rowSteps(answer any) (steps int64) {
	if q.row == nil {
		return 0
	}
	dearest := slices.MaxFunc(q.row.questions, func(a, b *question) int { return a.patternSize - b.patternSize })
	answer, _ = q.unwrap(answer)
	eachText(answer, func(text string) { steps += dearest.steps(text) })
	return steps
}

// repeatsForColumns counts each column as a question, and again for each row that a form opens with.
func repeatsForColumns(q *question, _ int64) (total int64) {
	if q.row == nil {
		return 0
	}
	for _, column := range q.row.questions {
		total += q.row.expansion(column)
	}
	filledIn, _ := q.Default.([]any)
	return total * int64(1+max(q.MinItems, len(filledIn)))
}
