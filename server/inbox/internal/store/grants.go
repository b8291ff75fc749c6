package store

import "database/sql"

// Grant is a remembered approval of one tool, subject and folder.
type Grant struct {
	ID, Tool, Subject string
	Folder            string // "" for calls that name none
	Chat              string // "" for every chat
	GrantedAt         int64
}

const selectGrants = "SELECT id, tool, subject, folder, chat, granted_at FROM grants"

func (g *Grant) fields() []any {
	return []any{&g.ID, &g.Tool, &g.Subject, &g.Folder, &g.Chat, &g.GrantedAt}
}

// addGrant is unexported: only a person's answer makes a grant.
func addGrant(tx *sql.Tx, g Grant, now int64) error {
	_, err := tx.Exec("INSERT INTO grants VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (tool, subject, folder, chat) DO NOTHING",
		NewID("g"), g.Tool, g.Subject, g.Folder, g.Chat, now)
	return err
}

// Grants returns every grant, the oldest first.
func (s *Store) Grants() ([]Grant, error) {
	return collect(s, (*Grant).fields, selectGrants+" ORDER BY rowid")
}

// CountGrants returns the number of grants.
func (s *Store) CountGrants() (int, error) {
	return first(collect(s, func(n *int) []any { return []any{n} }, "SELECT count(*) FROM grants"))
}

// Grant returns the widest grant that covers a call. Each text must match exactly.
func (s *Store) Grant(tool, subject, folder, chat string) (Grant, error) {
	return first(collect(s, (*Grant).fields, selectGrants+" WHERE tool = ? AND subject = ? AND folder = ? AND chat IN ('', ?) ORDER BY chat",
		tool, subject, folder, chat))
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
