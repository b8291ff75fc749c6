package pane

import (
	"context"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/drafts"
	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/internal/words"
)

// readBack lists what would be sent.
func (d dialogue) readBack(verdict session.Verdict) {
	d.say("\n")
	for i, q := range d.questions {
		if !verdict.Standings[i].Hidden && q.TakesAnswer() {
			answer := session.Summary(q, d.held.Entry(q))
			if answer == "" {
				answer = d.lang.Say("record.no_answer")
			}
			d.say(strconv.Itoa(i+1)+". "+q.Text, "   "+strings.ReplaceAll(answer, "\n", "\n   "))
		}
	}
	if d.held.Note != "" {
		d.say(d.lang.Say("widget.note") + ": " + d.held.Note)
	}
}

// offerToSend takes one reply, which submits, declines, names a question to put again, or is a note.
func (d dialogue) offerToSend(ctx context.Context, verdict session.Verdict) error {
	d.readBack(verdict)
	d.say(d.lang.Say("terminal.lines.check"))
	reply, err := d.read(ctx)
	if err != nil {
		return err
	}
	word := strings.ToLower(strings.TrimSpace(reply))
	is := func(key string) bool { return d.isWord(key, word) }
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

// isWord reports whether a reply is a keyword, in the form's language or in English.
func (d dialogue) isWord(key, reply string) bool {
	word := strings.ToLower(strings.TrimSpace(reply))
	return d.lang.Is(key, word) || words.English.Is(key, word)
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
	refusal := d.deliver(draft)
	if refusal != "" {
		d.say(refusal)
		return nil
	}
	return errDone
}
