package inbox

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/askform/askform/internal/inbox/request"
	"github.com/askform/askform/internal/inbox/store"
	"github.com/askform/askform/validator"
)

// Request is an open question or approval.
type Request struct {
	ID       string    `json:"id"`
	Agent    string    `json:"agent"`
	Title    string    `json:"title"`
	Approval bool      `json:"approval"`
	AskedAt  time.Time `json:"asked_at"`
	// Subject tells the request from others of its title, on one line of up to 200
	// characters: an approval's subject or detail, or a question's message or wording.
	Subject string `json:"subject"`
	// Project is the name of an approval's folder, or else of the asker's working folder.
	Project string `json:"project"`
	// Awaited says that a process is waiting for the answer now.
	Awaited bool `json:"awaited"`
	// ExpiresAt is when an approval's asker will stop waiting, if it has a limit.
	ExpiresAt time.Time `json:"expires_at,omitzero"`
}

func requestOf(r store.Summary, askers store.Askers) Request {
	listed := Request{
		ID: r.ID, Agent: r.Agent, Title: r.Title, Approval: r.IsApproval, AskedAt: time.UnixMilli(r.AskedAt),
		Subject: request.Gist(r.Subject), Project: r.Project, Awaited: askers.Await(r.ID),
	}
	if r.ExpiresAt != 0 {
		listed.ExpiresAt = time.UnixMilli(r.ExpiresAt)
	}
	return listed
}

// List returns the open requests, in the order asked.
func (in *Inbox) List() ([]Request, error) {
	st, err := in.open()
	if err != nil {
		return nil, err
	}
	open, askers, err := st.Waiting()
	requests := make([]Request, len(open))
	for i, r := range open {
		requests[i] = requestOf(r, askers)
	}
	return requests, err
}

// Cancel withdraws a question or an approval, and reports whether it was still open. It fails if
// that has been answered. What the person has typed stays on the page, and is no answer.
func (in *Inbox) Cancel(id string) (bool, error) {
	st, err := in.open()
	if err != nil {
		return false, err
	}
	wasOpen, err := st.Cancel(id, store.Withdrawn)
	if wasOpen || err != nil {
		return wasOpen, err
	}
	r, err := st.Summary(id)
	switch {
	case errors.Is(err, ErrNotFound):
		return false, fmt.Errorf("request %.60q: %w", id, err)
	case err == nil && r.Status != validator.Cancelled:
		return false, fmt.Errorf("request %q is already %s", id, r.Outcome())
	}
	return false, err
}

// CauseOf says why a request is withdrawn whose asker has stopped waiting with ctx.
func CauseOf(ctx context.Context) store.Cause {
	cause, isGiven := errors.AsType[store.Cause](context.Cause(ctx))
	switch {
	case isGiven:
		return cause
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		return store.Expired
	}
	return store.Withdrawn
}

// CancelChat withdraws a chat's open requests whose keys begin with prefix, and
// returns their number. With an empty prefix that is all of them.
func (in *Inbox) CancelChat(chat, prefix string, cause store.Cause) (int, error) {
	if chat == "" {
		return 0, errors.New("to cancel a chat's requests, give the chat's id")
	}
	st, err := in.open()
	if err != nil {
		return 0, err
	}
	return st.CancelChat(chat, prefix, cause)
}

// CancelAll withdraws every open request, and returns their number.
func (in *Inbox) CancelAll() (int, error) {
	st, err := in.open()
	if err != nil {
		return 0, err
	}
	return st.CancelAll()
}
