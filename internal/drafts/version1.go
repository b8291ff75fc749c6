package drafts

import (
	"strconv"
	"strings"

	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/schema"
)

// More options than this had a filter, whose text is in the list.
const unfiltered = 12

// readVersion1 reads a list of the widget's fields by position, as web/src/form/pieces/version1.ts describes it.
func readVersion1(form *schema.Form, list []any) Stored {
	f := &fields{list: list}
	s := Stored{Draft: session.Draft{Entries: map[string]session.Entry{}}}
	for _, q := range form.Questions {
		s.Entries[q.ID] = f.entry(q)
	}
	if form.Steps && len(form.Questions) > 1 {
		if at, err := strconv.Atoi(f.text()); err == nil && at >= 0 && at < len(form.Questions) {
			s.Step = form.Questions[at].ID
		}
	}
	s.Note, s.Reply, s.State = f.text(), f.text(), f.text()
	if f.taken != len(list) {
		return Stored{}
	}
	return s
}

type fields struct {
	list  []any
	taken int
}

func (f *fields) take() any {
	f.taken++
	if f.taken > len(f.list) {
		return nil
	}
	return f.list[f.taken-1]
}

func (f *fields) text() string {
	text, _ := f.take().(string)
	return text
}

func (f *fields) entry(q *schema.Question) (entry session.Entry) {
	switch q.Shape { //nolint:exhaustive // Format 1 knew no other shape with fields.
	case schema.ShapeText, schema.ShapeNumber:
		entry.Text = f.text()
	case schema.ShapeOne, schema.ShapeMany:
		if len(q.Options) > unfiltered {
			f.take()
		}
		entry = f.picks(q)
	case schema.ShapeOrder:
		entry = f.order(q)
	case schema.ShapeRulings:
		entry.Rows = map[string]session.Entry{}
		for _, item := range q.Items {
			entry.Rows[item.Key] = f.picks(q)
		}
	}
	return entry
}

func (f *fields) picks(q *schema.Question) (entry session.Entry) {
	for _, o := range q.Options {
		if ticked := f.take() == true; q.AllowEdit && o.Value == schema.EditKey {
			entry.Own = ticked
		} else if ticked {
			entry.Picked = append(entry.Picked, o.Value)
		}
	}
	if q.AllowOther {
		entry.Own = f.take() == true
	}
	if q.AllowOther || q.AllowEdit {
		entry.Text = f.text()
	}
	return entry
}

func (f *fields) order(q *schema.Question) session.Entry {
	entry := session.Start(q)
	entry.Kept = f.take() == true
	var order []string
	for place := range strings.SplitSeq(f.text(), ",") {
		if at, err := strconv.Atoi(place); err == nil && at >= 0 && at < len(entry.Order) {
			order = append(order, entry.Order[at])
		}
	}
	if len(order) == len(entry.Order) {
		entry.Order = order
	}
	return entry
}
