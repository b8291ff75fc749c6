package inbox

import (
	"fmt"
	"time"
)

// Grant is a remembered approval. Only the person's answer makes one.
type Grant struct {
	ID        string    `json:"id"`
	Tool      string    `json:"tool"`
	Subject   string    `json:"subject"`
	Scope     Scope     `json:"scope"`
	Chat      string    `json:"chat,omitzero"`
	GrantedAt time.Time `json:"granted_at"`
	// Folder is "" for a grant that covers only calls with [Approval].AnyFolder.
	Folder string `json:"folder,omitzero"`
	// Uses counts the calls that it has allowed with nobody asked, and UsedAt is the time of the last.
	Uses   int       `json:"uses"`
	UsedAt time.Time `json:"used_at,omitzero"`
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
		grants[i] = Grant{
			ID: g.ID, Tool: g.Tool, Subject: g.Subject, Folder: g.Folder, Chat: g.Chat, Scope: scopeOf(g.Chat),
			GrantedAt: time.UnixMilli(g.GrantedAt), Uses: g.Uses,
		}
		if g.Uses > 0 {
			grants[i].UsedAt = time.UnixMilli(g.UsedAt)
		}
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
