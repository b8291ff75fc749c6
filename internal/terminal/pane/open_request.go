package pane

import (
	"github.com/askform/askform/internal/drafts"
	"github.com/askform/askform/internal/inbox/request"
	"github.com/askform/askform/internal/inbox/store"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/validator"
)

// openRequest is one request while the person has it before them.
type openRequest struct {
	store.Request
	terminal inboxTerminal
	form     *validator.Form
	lang     *words.Language // the form's
	call     *request.Call   // nil for a question

	// held is the draft as the person last had it, and unsaved says that the store has it not.
	held    drafts.Stored
	unsaved bool
}

func (t inboxTerminal) open(id string) (*openRequest, error) {
	r, err := t.store.Request(id)
	if err != nil {
		return nil, err
	}
	o := &openRequest{Request: r, terminal: t}
	o.form, err = request.FormFor(t.lang, r)
	if err != nil {
		return nil, err
	}
	o.lang = words.In(o.form.Whole().Lang)
	o.call, err = request.CallOf(t.store, o.lang, r)
	if err != nil {
		return nil, err
	}
	o.held = drafts.Read(o.form.Definition(), r.Draft)
	return o, nil
}

// hold takes a change that the person has made.
func (o *openRequest) hold(draft drafts.Stored) {
	draft.Edits = o.held.Edits
	o.held, o.unsaved = draft.EditedBy(o.terminal.name), true
}

// save stores the draft as an open one: until the store has an answer, there is none.
func (o *openRequest) save() error {
	if !o.unsaved {
		return nil
	}
	draft := o.held
	draft.State, draft.Reply = "open", ""
	text := draft.Write(o.form.Definition())
	if _, err := o.terminal.store.SaveDraft(o.ID, text); err != nil {
		return err
	}
	o.Draft, o.unsaved = text, false
	return nil
}

// sync saves the draft, or else takes up a newer one from another face, and says if it has.
// Afterwards Status is current.
func (o *openRequest) sync() (newer bool, err error) {
	if err := o.save(); err != nil {
		return false, err
	}
	status, text, err := o.terminal.store.Progress(o.ID)
	if err != nil {
		return false, err
	}
	o.Status = status
	if text == o.Draft || status != validator.Pending {
		return false, nil
	}
	o.Draft, o.held = text, drafts.Read(o.form.Definition(), text)
	return true, nil
}

func (o *openRequest) reload() error {
	r, err := o.terminal.store.Request(o.ID)
	if err == nil {
		o.Request = r
	}
	return err
}

// deliver gives the store a submitted or declined draft. It returns a sentence if the request is then still open.
func (o *openRequest) deliver(draft drafts.Stored) (refusal string) {
	o.hold(draft)
	verdict, err := request.Judge(o.terminal.store, o.Request, draft.Reply)
	if err == nil && verdict.Answer == nil {
		return o.lang.Say("inbox.not_sent", "reason", verdict.Reason(o.lang))
	}
	if err == nil {
		verdict.Answer.Draft, verdict.Answer.By = o.held.Write(o.form.Definition()), o.terminal.name
		_, err = request.Finish(o.terminal.store, o.Request, *verdict.Answer)
	}
	if err == nil {
		_, err = o.sync()
	}
	if err != nil {
		return o.lang.Say("inbox.not_sent", "reason", err.Error())
	}
	return ""
}

// hasUnsent reports whether something was entered here that no answer has carried on.
func (o *openRequest) hasUnsent() bool {
	if o.Status != validator.Answered {
		return true
	}
	here := o.terminal.name
	sent := drafts.Read(o.form.Definition(), o.Draft)
	return o.FinishedBy != here && sent.Edits[here] < o.held.Edits[here]
}
