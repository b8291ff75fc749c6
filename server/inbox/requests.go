package inbox

import (
	"errors"
	"fmt"
	"time"

	"github.com/askform/askform/validator"
)

// Request is an open question or approval.
type Request struct {
	ID       string    `json:"id"`
	Agent    string    `json:"agent"`
	Title    string    `json:"title"`
	Approval bool      `json:"approval"`
	AskedAt  time.Time `json:"asked_at"`
}

// List returns the open requests, in the order asked.
func (in *Inbox) List() ([]Request, error) {
	st, err := in.open()
	if err != nil {
		return nil, err
	}
	open, err := st.List(0)
	requests := make([]Request, len(open))
	for i, r := range open {
		requests[i] = Request{r.ID, r.Agent, r.Title, r.IsApproval, time.UnixMilli(r.AskedAt)}
	}
	return requests, err
}

// Cancel withdraws a question or an approval, and fails if it has been answered.
// What the person has typed stays on the page, and is no answer.
func (in *Inbox) Cancel(id string) error {
	st, err := in.open()
	if err != nil {
		return err
	}
	if _, err := st.Cancel(id); err != nil {
		return err
	}
	r, err := st.Summary(id)
	switch {
	case errors.Is(err, ErrNotFound):
		return fmt.Errorf("request %.60q: %w", id, err)
	case err == nil && r.Status != validator.Cancelled:
		return fmt.Errorf("request %q is already %s", id, r.Status)
	}
	return err
}

// CancelChat withdraws a chat's open requests whose keys begin with prefix, and
// returns their number. With an empty prefix that is all of them.
func (in *Inbox) CancelChat(chat, prefix string) (int, error) {
	if chat == "" {
		return 0, errors.New("to cancel a chat's requests, give the chat's id")
	}
	st, err := in.open()
	if err != nil {
		return 0, err
	}
	return st.CancelChat(chat, prefix)
}

// CancelAll withdraws every open request, and returns their number.
func (in *Inbox) CancelAll() (int, error) {
	st, err := in.open()
	if err != nil {
		return 0, err
	}
	return st.CancelAll()
}
