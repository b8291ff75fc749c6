package pane

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/drafts"
	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/internal/terminal/dropped"
	"github.com/askform/askform/internal/terminal/face"
	"github.com/askform/askform/internal/terminal/paint"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/surface"
	"github.com/askform/askform/validator"
)

// These open and close a key or a certificate.
const keyBegins, keyEnds = "-----BEGIN ", "-----END "

// dialogue asks a form one question at a time, in the words and with the replies of the text surface.
type dialogue struct {
	*lines
	*sitting
	questions []*schema.Question
	// asked has the questions that have been put, by index.
	asked map[int]bool
}

// ask returns when the request is finished, here or elsewhere, or ctx has ended.
func (l *lines) ask(ctx context.Context, s *sitting) error {
	outer := l.meanwhile
	defer func() { l.meanwhile = outer }()
	l.meanwhile = func() error {
		if _, err := s.sync(); err == nil && s.Status != validator.Pending {
			l.say("\n")
			return errDone
		}
		return outer()
	}
	form, width := s.form.Definition(), l.Width()
	l.print(append([]paint.Text{""}, s.lead(width)...))
	l.say(form.Title, s.Message, form.Description)
	if form.Agent != "" {
		l.say(s.lang.Say("plain.asked_by", "agent", form.Agent))
	}
	if form.Content.Text != "" {
		l.print(paint.Source(s.lang, form.Content, width).Lines) // There is no key here to ask for it.
	}
	d := dialogue{l, s, form.Questions, map[int]bool{}}
	for {
		if err := d.turn(ctx); errors.Is(err, errDone) {
			return s.save()
		} else if err != nil {
			return errors.Join(err, s.save())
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
	d.say("\n")
	for i, q := range d.questions {
		if !verdict.Standings[i].Hidden && q.TakesAnswer() {
			answer := face.Summary(q, d.held.Entry(q))
			if answer == "" {
				answer = d.lang.Say("record.no_answer")
			}
			d.say(strconv.Itoa(i+1)+". "+q.Text, "   "+strings.ReplaceAll(answer, "\n", "\n   "))
		}
	}
	if d.held.Note != "" {
		d.say(d.lang.Say("widget.note") + ": " + d.held.Note)
	}
	d.say(d.lang.Say("terminal.lines.check"))
	reply, err := d.read(ctx)
	if err != nil {
		return err
	}
	word := strings.ToLower(strings.TrimSpace(reply))
	is := func(key string) bool { return d.lang.Is(key, word) || words.English.Is(key, word) }
	switch number, _ := strconv.Atoi(words.Fold(word)); {
	case is("reply.submit") && !d.changedSince(verdict):
		return d.send(d.held, "answered", verdict.Postback)
	case is("reply.decline"):
		return d.decline()
	case number >= 1 && number <= len(d.questions):
		delete(d.asked, number-1)
	case word != "" && !is("reply.submit"):
		note, isNote := d.lang.After("reply.note", strings.TrimSpace(reply))
		if isNote {
			d.addNote(note)
		} else {
			d.keepStray(strings.TrimSpace(reply))
		}
	}
	return nil
}

// changedSince reports whether another face has changed what the person has just read.
func (d dialogue) changedSince(shown session.Verdict) bool {
	return session.Judge(d.form, d.held.Draft).Postback != shown.Postback
}

func (d dialogue) decline() error {
	draft := d.held
	var postback string
	draft.Draft, postback = session.Declining(d.form, draft.Draft)
	return d.send(draft, "declined", postback)
}

func (d dialogue) send(draft drafts.Stored, state, postback string) error {
	draft.State, draft.Reply = state, postback
	if refusal := d.deliver(draft); refusal != "" {
		d.say(refusal)
		return nil
	}
	return errDone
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

// put asks question i until a reply can be read, or is empty.
func (d dialogue) put(ctx context.Context, i int, hints []string) error {
	q := d.questions[i]
	title := d.lang.Say("widget.step", "place", strconv.Itoa(i+1), "n", strconv.Itoa(len(d.questions)))
	alone := validator.Derive(schema.Form{Title: title, Lang: q.Lang, Questions: []*schema.Question{q}})
	if q.IsSecret() {
		return d.putSecret(ctx, i, hints)
	}
	alone = alone.WithPaths(d.machine().AddFile)
	isLong := q.Kind == "textarea" || q.Shape == schema.ShapeRulings || q.Shape == schema.ShapeReview || q.Shape == schema.ShapeValue || q.TakesFiles() && q.MaxItems > 1
	if d.asked[i] {
		d.say(slices.Compact(hints)...)
	} else if err := d.present(alone, q, hints == nil, isLong); err != nil {
		return err
	}
	for d.asked[i] = true; q.TakesAnswer(); {
		reply, err := d.readReply(ctx, isLong)
		if err != nil || strings.TrimSpace(reply) == "" {
			return err
		}
		result, err := surface.Validate(alone, []byte(unquotePaths(q, reply)), surface.Text)
		if d.addNote(result.Note); err != nil {
			return err
		}
		switch {
		case result.Status == validator.Declined:
			return d.decline()
		case result.Success:
			d.enter(q, session.Holding(q, result.Responses.Get(q.ID)))
			return nil
		}
		for _, problem := range result.Errors {
			if problem.Hint == "" && !d.lang.IsEnglish() {
				problem.Hint = d.lang.Say("hint.value.whole")
			}
			d.say(cmp.Or(problem.Hint, problem.Message))
		}
	}
	return nil
}

// unquotePaths takes a terminal's quoting off the paths that were dropped on it, and gives each file a line.
func unquotePaths(q *schema.Question, reply string) string {
	if q.PathKind != "" {
		return dropped.Path(reply)
	}
	if !q.TakesFiles() {
		return reply
	}
	lines := strings.Split(reply, "\n")
	for i, line := range lines {
		if paths := dropped.Paths(line); paths != nil {
			lines[i] = strings.Join(paths, "\n")
		}
	}
	return strings.Join(lines, "\n")
}

func (d dialogue) enter(q *schema.Question, entry session.Entry) {
	draft := d.held
	draft.Entries = map[string]session.Entry{}
	maps.Copy(draft.Entries, d.held.Entries)
	draft.Entries[q.ID] = entry
	d.hold(draft)
}

// putSecret is [dialogue.put] with nothing shown of what is typed, and none of it kept if the reading ends early.
func (d dialogue) putSecret(ctx context.Context, i int, hints []string) error {
	q := d.questions[i]
	restore, err := d.HideTyping()
	if err != nil {
		return err
	}
	defer restore()
	if d.asked[i] {
		d.say(hints...)
	} else {
		d.say("\n"+q.Text, q.HelpText, q.Limits(), d.lang.Say("secret.kept"), d.lang.Say("terminal.lines.hidden"))
	}
	for d.asked[i] = true; ; {
		typed, err := d.readSecret(ctx)
		if d.say("\n"); err != nil || strings.TrimSpace(typed) == "" {
			return err
		}
		path, err := d.machine().KeepSecret(q, typed)
		if err == nil {
			d.enter(q, session.Entry{Path: path})
			return nil
		}
		d.say(err.Error())
	}
}

// readSecret gives one line without its break, or several with each of theirs. A paste may arrive in pieces,
// so several lines end only at an empty one, or at the line that closes a key.
func (d dialogue) readSecret(ctx context.Context) (string, error) {
	secret, err := d.read(ctx)
	if line := strings.TrimRight(secret, "\n"); !strings.Contains(line, "\n") && !strings.HasPrefix(line, keyBegins) {
		return line, err
	}
	secret += "\n"
	for isTold := false; ; {
		begun, ended := strings.Count(secret, keyBegins), strings.Count(secret, keyEnds)
		if begun > 0 && ended >= begun {
			return secret, nil
		}
		if !isTold && begun == 0 {
			isTold = true
			d.say("\n" + d.lang.Say("terminal.lines.more"))
		}
		more, err := d.read(ctx)
		// An empty line may be a part of a key, but two are not.
		if err != nil || more == "" && (begun == 0 || strings.HasSuffix(secret, "\n\n")) {
			return strings.TrimRight(secret, "\n") + "\n", err
		}
		secret += more + "\n"
	}
}

func (d dialogue) present(alone *validator.Form, q *schema.Question, mayStay, isLong bool) error {
	text, err := surface.Render(alone, surface.Text, surface.Options{})
	d.say("\n" + text)
	if isLong {
		d.say(d.lang.Say("terminal.lines.more"))
	}
	if sofar := face.Summary(q, d.held.Entry(q)); sofar != "" {
		d.say(d.lang.Say("terminal.lines.keep", "answer", strings.ReplaceAll(sofar, "\n", "; ")))
	} else if mayStay && q.TakesAnswer() {
		d.say(d.lang.Say("terminal.lines.skip"))
	}
	return err
}

// readReply reads a long one up to an empty line.
func (d dialogue) readReply(ctx context.Context, isLong bool) (string, error) {
	var all []string
	for {
		reply, err := d.read(ctx)
		if all = append(all, reply); err != nil || !isLong || reply == "" {
			typed := strings.TrimRight(strings.Join(all, "\n"), "\n")
			if err != nil {
				d.keepStray(typed) // It is no answer, but it is not lost.
			}
			return typed, err
		}
	}
}
