package inbox

import (
	"fmt"
	"time"
)

// Grant is a remembered approval. Only the person's answer on the page makes one.
type Grant struct {
	ID        string    `json:"id"`
	Tool      string    `json:"tool"`
	Subject   string    `json:"subject"`
	Scope     Scope     `json:"scope"`
	Chat      string    `json:"chat,omitzero"`
	GrantedAt time.Time `json:"granted_at"`
	Folder    string    `json:"folder,omitzero"`
}

// Grants returns every grant, the oldest first.
func (in *Inbox) Grants() ([]Grant, error) {
	st, err := in.open()
	if err != nil {
		return nil, err
	}
	stored, err := st.Grants()
	grants := make([]Grant, len(stored))
	for i, g := range stored {
		grants[i] = Grant{g.ID, g.Tool, g.Subject, scopeOf(g.Chat), g.Chat, time.UnixMilli(g.GrantedAt), g.Folder}
	}
	return grants, err
}

// Revoke removes a grant, so that its calls ask again.
func (in *Inbox) Revoke(id string) error {
	st, err := in.open()
	if err != nil {
		return err
	}
	found, err := st.Revoke(id)
	if err == nil && !found {
		return fmt.Errorf("grant %.60q: %w", id, ErrNotFound)
	}
	return err
}

// RevokeAll removes every grant, and returns their number.
func (in *Inbox) RevokeAll() (int, error) {
	st, err := in.open()
	if err != nil {
		return 0, err
	}
	return st.RevokeAll()
}
