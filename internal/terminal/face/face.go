// Package face is a form in a terminal. It draws a session and turns keys into entries.
// What shows, what is wrong and what is sent are all the session's to say.
//
// The whole form is laid out again after each key, as lines and the stops among them.
// Each stop carries what its keys do, so a look and its behaviour stand together.
package face

import (
	"maps"
	"slices"

	"github.com/askform/askform/internal/drafts"
	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/internal/terminal/paint"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// Options adjust a face.
type Options struct {
	// Message is shown above the questions.
	Message string
	// Lead, if set, draws what stands above the form, at a width.
	Lead func(width int) []paint.Text
	// Approval leaves Decline out, and starts where no stray Enter can pick.
	Approval bool
	// Keys says what the caller's own keys do.
	Keys []string
	// LocalFiles is needed for a form that asks for a file, a path or a secret.
	LocalFiles LocalFiles
}

// LocalFiles is the disk of the machine that the person is at. Its errors are for the person.
type LocalFiles interface {
	// AddFile gives the entry of the file at a typed path.
	AddFile(q *schema.Question, typed string) (schema.Object, error)
	// KeepSecret saves a value, and gives the path of its file.
	KeepSecret(q *schema.Question, value string) (string, error)
	// Complete lists the paths that begin with what is typed.
	Complete(typed string, onlyFolders bool) []string
}

// Face is one form being answered.
type Face struct {
	*words.Language
	Options
	form      *validator.Form
	questions []*schema.Question
	draft     drafts.Stored
	verdict   session.Verdict
	changed   bool

	// These are by question: whose hints show, and whose wording has been on the screen.
	tried, seen map[int]bool
	unfolded    map[place]bool
	documents   map[documentKey]*paint.Document
	leads       map[int][]paint.Text // by width
	showsSource bool

	reviewing
	viewport
	page   *page
	focus  place
	editor *editor
	run    run
	// steered says that an arrow key has brought the focus to where it is.
	steered bool
	// held is the option of a ranking that is lifted, or the part where a range begins.
	held *place
	// rest has the rows that "For all the rest" has ruled on, which it may rule on again.
	rest map[place]bool
	// secrets has what is typed for each secret, by question, until it is saved. No draft has it.
	secrets map[int]string
	// refusals has, by question, why its last path was not taken as a file.
	refusals map[int]string
	// notice is said until the next key.
	notice string
}

// New shows a form with a draft, in a room of the given size.
func New(form *validator.Form, draft drafts.Stored, options Options, width, height int) *Face {
	f := &Face{
		Language: words.In(form.Whole().Lang), Options: options, form: form, questions: form.Definition().Questions,
		viewport: viewport{width: width, height: height},
		tried:    map[int]bool{}, seen: map[int]bool{}, unfolded: map[place]bool{}, rest: map[place]bool{},
		secrets: map[int]string{}, refusals: map[int]string{},
		documents: map[documentKey]*paint.Document{}, leads: map[int][]paint.Text{},
	}
	f.Show(draft)
	f.focus = f.page.landing(f.page.stops[0].group).place
	f.layout()
	return f
}

// Show takes up a draft, such as one from another face.
func (f *Face) Show(draft drafts.Stored) {
	draft.State, draft.Reply = "open", ""
	f.draft, f.run, f.held = draft, run{}, nil
	f.layout()
}

// Draft is what has been entered. Once it is sent, it has the reply.
func (f *Face) Draft() drafts.Stored {
	return f.draft
}

// IsSent reports whether the person has submitted or declined.
func (f *Face) IsSent() bool {
	return f.draft.State != "open"
}

// IsWriting reports whether the focus is in a field.
func (f *Face) IsWriting() bool {
	return f.focused().field != nil || f.focused().paste != nil
}

// TakeChange reports whether the draft has changed since the last call.
func (f *Face) TakeChange() (changed bool) {
	changed, f.changed = f.changed, false
	return changed
}

// Reopen takes back a reply that could not be delivered, and says why.
func (f *Face) Reopen(reason string) {
	f.Show(f.draft)
	f.Tell(reason)
}

// Tell shows a sentence until the next key.
func (f *Face) Tell(notice string) {
	f.notice = notice
	f.layout()
}

// entry returns what a question holds, or one of its rows.
func (f *Face) entry(g group) session.Entry {
	q := f.questions[g.question]
	if key := rowKey(q, g.row); key != "" {
		return f.draft.Entry(q).Rows[key]
	}
	if column, at := cellAt(q, g.row); column != nil {
		return f.draft.Entry(q).List[at].Rows[column.ID]
	}
	return f.draft.Entry(q)
}

// edit changes a copy of an entry, so that an earlier draft can be brought back. The
// change must replace the entry's lists, and not write into them.
func (f *Face) edit(g group, change func(*session.Entry)) {
	f.editAll(g.question, []int{g.row}, change)
}

func (f *Face) editAll(question int, rows []int, change func(*session.Entry)) {
	q := f.questions[question]
	entry := f.draft.Entry(q)
	if column, at := cellAt(q, rows[0]); column != nil {
		entry = entry.WithCell(at, column, change)
	} else if rowKey(q, rows[0]) != "" {
		entry.Rows = copyOf(entry.Rows)
		for _, i := range rows {
			row := entry.Rows[rowKey(q, i)]
			change(&row)
			entry.Rows[rowKey(q, i)] = row
		}
	} else {
		change(&entry)
	}
	f.draft.Entries = copyOf(f.draft.Entries)
	f.draft.Entries[q.ID], f.changed = entry, true
}

func copyOf(entries map[string]session.Entry) map[string]session.Entry {
	copied := make(map[string]session.Entry, len(entries))
	maps.Copy(copied, entries)
	return copied
}

func (f *Face) stepped() bool {
	return f.form.Definition().Steps && len(f.questions) > 1
}

// shown lists the questions whose conditions are met.
func (f *Face) shown() (questions []int) {
	for i, standing := range f.verdict.Standings {
		if !standing.Hidden {
			questions = append(questions, i)
		}
	}
	return questions
}

// step is the place, among those shown, of the question that a form of steps is at.
func (f *Face) step() int {
	return max(0, slices.IndexFunc(f.shown(), func(i int) bool { return f.questions[i].ID == f.draft.Step }))
}

// layout judges the draft and draws it. If the focus has lost its stop, it goes to one nearby.
func (f *Face) layout() {
	f.judge()
	f.page = f.draw()
	if f.page.find(f.focus) == nil {
		f.focus = f.page.landing(f.focus.group).place
		f.page = f.draw()
	}
	f.settle()
}
