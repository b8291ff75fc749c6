package pane

import (
	"errors"

	tea "charm.land/bubbletea/v2"

	"github.com/askform/askform/internal/terminal/face"
	"github.com/askform/askform/internal/terminal/paint"
	"github.com/askform/askform/validator"
)

// requestScene is the scene of one request.
type requestScene struct {
	*openRequest
	face *face.Face
	keys []string
}

func (s *requestScene) resize(width, height int) {
	if s.face != nil {
		s.face.Resize(width, height)
		return
	}
	keys := s.keys
	if keys == nil {
		keys = []string{s.lang.Say("terminal.key.cancel")}
	}
	options := face.Options{
		Message: s.Message, Lead: s.lead, Approval: s.IsApproval, Keys: keys, LocalFiles: s.localFiles(),
	}
	s.face = face.New(s.form, s.held, options, width, height)
}

var errNotTaken = errors.New("the key means nothing in the form")

func (s *requestScene) take(msg tea.Msg) (tea.Cmd, error) {
	err := s.offer(msg)
	if !errors.Is(err, errNotTaken) {
		return nil, err
	}
	return nil, nil
}

func (s *requestScene) offer(msg tea.Msg) error {
	taken := s.face.Update(msg)
	changed := s.face.TakeChange()
	if s.face.IsSent() {
		refusal := s.deliver(s.face.Draft())
		if refusal != "" {
			s.face.Reopen(refusal)
			return nil
		}
		return errDone
	}
	if changed {
		s.hold(s.face.Draft())
	}
	if !taken {
		return errNotTaken
	}
	return nil
}

func (s *requestScene) look() (tea.Cmd, error) {
	newer, err := s.sync()
	switch {
	case err != nil:
		s.face.Tell(s.lang.Say("terminal.not_saved", "reason", err.Error()))
	case s.Status != validator.Pending:
		return nil, errDone
	case newer:
		s.face.Show(s.held)
	}
	return nil, nil
}

func (s *requestScene) view() ([]paint.Text, *tea.Position) {
	return s.face.View()
}

func (s *requestScene) leave() error {
	return s.save()
}
