package store

import "database/sql"

// Grant is a remembered approval of one tool and subject.
type Grant struct {
	ID, Tool, Subject string
	Chat              string // "" for every chat
	GrantedAt         int64
}

const selectGrants = "SELECT id, tool, subject, chat, granted_at FROM grants"

func (g *Grant) fields() []any {
	return []any{&g.ID, &g.Tool, &g.Subject, &g.Chat, &g.GrantedAt}
}

// addGrant is unexported: only a person's answer makes a grant.
func addGrant(tx *sql.Tx, g Grant, now int64) error {
	_, err := tx.Exec("INSERT INTO grants VALUES (?, ?, ?, ?, ?) ON CONFLICT (tool, subject, chat) DO NOTHING", NewID("g"), g.Tool, g.Subject, g.Chat, now)
	return err
}

// Grants returns every grant, the oldest first.
func (s *Store) Grants() ([]Grant, error) {
	return collect(s, (*Grant).fields, selectGrants+" ORDER BY rowid")
}

// Grant returns the widest grant that covers a call. Each text must match exactly.
func (s *Store) Grant(tool, subject, chat string) (Grant, error) {
	return first(collect(s, (*Grant).fields, selectGrants+" WHERE tool = ? AND subject = ? AND chat IN ('', ?) ORDER BY chat", tool, subject, chat))
}

// Revoke removes a grant, and says whether there was one.
func (s *Store) Revoke(id string) (bool, error) {
	rows, err := s.exec("DELETE FROM grants WHERE id = ?", id)
	return rows > 0, err
}

// RevokeAll removes every grant, and returns their number.
func (s *Store) RevokeAll() (int, error) {
	rows, err := s.exec("DELETE FROM grants")
	return int(rows), err
}
