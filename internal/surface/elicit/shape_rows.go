package elicit

import (
	"strings"

	"github.com/askform/askform/internal/cells"
	"github.com/askform/askform/internal/surface/plain"
	"github.com/askform/askform/internal/surface/text"
	"github.com/askform/askform/schema"
)

// No dialog can add a row, so a list is typed into one field.
func init() {
	shapes[schema.ShapeRows] = shape{
		write: (*writer).rows,
		read: func(_ *reader, q *schema.Question, values map[string]any) any {
			if typed, ok := values[""].(string); ok {
				return text.Labels.Answer(q, cells.FromOneLine(typed))
			}
			return values[""]
		},
	}
}

func (w *writer) rows(q *schema.Question, f field) {
	f.about = append(f.about, w.Say("elicit.rows", "example", plain.Line(cells.Heading(q))))
	for _, column := range q.Columns {
		name := plain.Line(column.Text)
		if !column.Required {
			name = w.Say("question.optional", "question", name)
		}
		about := plain.Guidance(column, w.whole)
		if labels := labelsOf(column); labels != nil {
			about = append(about, w.Either(labels))
		}
		f.about = append(f.about, "• "+strings.Join(plain.Present(name, strings.Join(about, " ")), ": "))
	}

	// Rows that were refused come back in the field, to be mended and not typed again.
	switch refused := q.Rejected.(type) {
	case []any:
		f.start = plain.Answer(q, refused)
	case schema.Unread:
		f.start = cells.OnOneLine(strings.Split(refused.Text, "\n"))
	default:
		if f.start != nil {
			f.start = plain.Answer(q, f.start)
		}
	}
	w.add(f)
}

func labelsOf(q *schema.Question) (labels []string) {
	for _, o := range q.Options {
		labels = append(labels, plain.Line(o.Label))
	}
	return labels
}
