package pane

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/internal/surface/text"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// A line cannot be edited once it is sent. So a list's rows are kept even if they are refused,
// and then only the cells at fault are asked for.

// keepRows holds a refused reply to a form of one question, if it is all rows. It reports whether it was.
func (d dialogue) keepRows(alone *validator.Form, reply string) bool {
	form := alone.Whole()
	q := form.Questions[0]
	answers := text.Decode(form, form.Questions, reply).Answers
	rows, _ := answers.Get(q.ID).([]any)
	if q.Columns == nil || len(rows) == 0 || len(answers) > 1 {
		return false
	}
	d.enter(q, session.Holding(q, rows))
	return true
}

// putCell asks again for the first cell that has a hint.
func (d dialogue) putCell(ctx context.Context, q *schema.Question, hints []string) error {
	at := slices.IndexFunc(hints[1:], func(hint string) bool { return hint != "" })
	row, column := at/len(q.Columns), q.Columns[at%len(q.Columns)]
	entry := d.held.Entry(q)
	d.say(session.Summary(q, session.Entry{List: entry.List[row : row+1]}))
	d.say(d.lang.Say("hint.rows.cell", "place", strconv.Itoa(row+1), "field", column.Text, "hint", hints[1+at]))
	reply, err := d.read(ctx)
	reply = strings.TrimSpace(reply)
	if err != nil || reply == "" {
		delete(d.asked, slices.Index(d.questions, q)) // The whole list is offered again.
		return err
	}
	if d.isWord("reply.decline", reply) {
		return d.decline()
	}
	typed := session.CellHolding(column, text.Answer(column, reply))
	d.enter(q, entry.WithCell(row, column, func(cell *session.Entry) { *cell = typed }))
	return nil
}
