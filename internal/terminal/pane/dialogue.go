package pane

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/internal/terminal/face"
	"github.com/askform/askform/internal/terminal/paint"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// dialogue asks a form one question at a time, in the words and with the replies of the text surface.
type dialogue struct {
	*lineMode
	*openRequest
	questions []*schema.Question
	// asked has the questions that have been put, by index.
	asked map[int]bool
	// commented has the comments of the last reply to each question, by its id.
	commented map[string][]session.Comment
}

// ask returns when the request is finished, here or elsewhere, or ctx has ended.
func (l *lineMode) ask(ctx context.Context, o *openRequest) error {
	outer := l.meanwhile
	defer func() { l.meanwhile = outer }()
	l.meanwhile = func() error {
		_, err := o.sync()
		if err == nil && o.Status != validator.Pending {
			l.say("\n")
			return errDone
		}
		return outer()
	}
	form, width := o.form.Definition(), l.Width()
	l.print(append([]paint.Text{""}, o.lead(width)...))
	l.say(form.Title, o.Message, form.Description)
	if form.Agent != "" {
		l.say(o.lang.Say("plain.asked_by", "agent", form.Agent))
	}
	if form.Content.Text != "" {
		l.print(paint.Source(o.lang, form.Content, width).Lines) // There is no key here to ask for it.
	}
	d := dialogue{l, o, form.Questions, map[int]bool{}, map[string][]session.Comment{}}
	for {
		err := d.turn(ctx)
		if errors.Is(err, errDone) {
			return o.save()
		}
		if err != nil {
			return errors.Join(err, o.save())
		}
	}
}

// turn puts the first question that is open, or else offers to send.
func (d dialogue) turn(ctx context.Context) error {
	verdict := session.Judge(d.form, d.held.Draft)
	for i, standing := range verdict.Standings {
		if !standing.Hidden && (!d.asked[i] || standing.Hints != nil) {
			return d.put(ctx, i, standing.Hints)
		}
	}
	return d.offerToSend(ctx, verdict)
}

func (d dialogue) addNote(note string) {
	if draft := d.held; note != "" {
		draft.Note = strings.TrimSpace(draft.Note + "\n" + note)
		d.hold(draft)
	}
}

// keepStray puts text that answers nothing into the note, unless it may be a secret: a note is shown and stored.
func (d dialogue) keepStray(text string) {
	if !face.HasSecret(d.questions) {
		d.addNote(text)
	} else if text != "" {
		d.say(d.lang.Say("terminal.lines.stray"))
	}
}

// enter replaces an answer. Comments from another face stay, since no reply here says to drop them.
func (d dialogue) enter(q *schema.Question, entry session.Entry) {
	before := d.held.Entry(q)
	kept := slices.DeleteFunc(slices.Clone(before.Comments), func(c session.Comment) bool {
		return slices.Contains(d.commented[q.ID], c) || slices.Contains(entry.Comments, c)
	})
	d.commented[q.ID] = entry.Comments
	entry.Comments = slices.Concat(kept, entry.Comments)
	entry.Viewed = before.Viewed

	draft := d.held
	draft.Entries = map[string]session.Entry{}
	maps.Copy(draft.Entries, d.held.Entries)
	draft.Entries[q.ID] = entry
	d.hold(draft)
}
