package pane

import (
	"github.com/askform/askform/internal/drafts"
	"github.com/askform/askform/internal/inbox/request"
	"github.com/askform/askform/internal/inbox/store"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/validator"
)

// sitting is one request while the person has it before them.
type sitting struct {
	store.Request
	desk desk
	form *validator.Form
	lang *words.Language // the form's
	call *request.Call   // nil for a question

	// held is the draft as the person last had it, and unsaved says that the store has it not.
	held    drafts.Stored
	unsaved bool
}

func (d desk) open(id string) (*sitting, error) {
	r, err := d.store.Request(id)
	if err != nil {
		return nil, err
	}
	s := &sitting{Request: r, desk: d}
	if s.form, err = request.FormFor(d.lang, r); err != nil {
		return nil, err
	}
	s.lang = words.In(s.form.Whole().Lang)
	s.call, err = request.CallOf(d.store, s.lang, r)
	if err != nil {
		return nil, err
	}
	s.held = drafts.Read(s.form.Definition(), r.Draft)
	return s, nil
}

// hold takes a change that the person has made.
func (s *sitting) hold(draft drafts.Stored) {
	draft.Edits = s.held.Edits
	s.held, s.unsaved = draft.EditedBy(s.desk.name), true
}

// save stores the draft as an open one: until the store has an answer, there is none.
func (s *sitting) save() error {
	if !s.unsaved {
		return nil
	}
	draft := s.held
	draft.State, draft.Reply = "open", ""
	text := draft.Write(s.form.Definition())
	if _, err := s.desk.store.SaveDraft(s.ID, text); err != nil {
		return err
	}
	s.Draft, s.unsaved = text, false
	return nil
}

// sync saves the draft, or else takes up a newer one from another face, and says if it has.
// Afterwards Status is current.
func (s *sitting) sync() (newer bool, err error) {
	if err := s.save(); err != nil {
		return false, err
	}
	status, text, err := s.desk.store.Progress(s.ID)
	if err != nil {
		return false, err
	}
	if s.Status = status; text == s.Draft || status != validator.Pending {
		return false, nil
	}
	s.Draft, s.held = text, drafts.Read(s.form.Definition(), text)
	return true, nil
}

func (s *sitting) reload() error {
	r, err := s.desk.store.Request(s.ID)
	if err == nil {
		s.Request = r
	}
	return err
}

// deliver gives the store a submitted or declined draft. It returns a sentence if the request is then still open.
func (s *sitting) deliver(draft drafts.Stored) (refusal string) {
	s.hold(draft)
	verdict, err := request.Judge(s.desk.store, s.Request, draft.Reply)
	if err == nil && verdict.Answer == nil {
		return s.lang.Say("inbox.not_sent", "reason", verdict.Reason(s.lang))
	}
	if err == nil {
		verdict.Answer.Draft, verdict.Answer.By = s.held.Write(s.form.Definition()), s.desk.name
		_, err = request.Finish(s.desk.store, s.Request, *verdict.Answer)
	}
	if err == nil {
		_, err = s.sync()
	}
	if err != nil {
		return s.lang.Say("inbox.not_sent", "reason", err.Error())
	}
	return ""
}

// hasUnsent reports whether something was entered here that no answer has carried on.
func (s *sitting) hasUnsent() bool {
	if s.Status != validator.Answered {
		return true
	}
	return s.FinishedBy != s.desk.name && drafts.Read(s.form.Definition(), s.Draft).Edits[s.desk.name] < s.held.Edits[s.desk.name]
}
