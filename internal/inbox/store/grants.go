package store

import (
	"cmp"
	"database/sql"
	"time"
)

// Grant is a remembered approval of one tool, subject and folder.
type Grant struct {
	ID, Tool, Subject string
	Folder            string // "" for calls that name none
	Chat              string // "" for every chat
	GrantedAt         int64
	// Uses outlasts the records of those calls. UsedAt is the time of the last, or 0.
	Uses   int
	UsedAt int64
}

const selectGrants = "SELECT id, tool, subject, folder, chat, granted_at, uses, used_at FROM grants"

func (g *Grant) fields() []any {
	return []any{&g.ID, &g.Tool, &g.Subject, &g.Folder, &g.Chat, &g.GrantedAt, &g.Uses, &g.UsedAt}
}

// addGrant is unexported: only a person's answer makes a grant.
func addGrant(tx *sql.Tx, g Grant, now int64) error {
	_, err := tx.Exec(`INSERT INTO grants (id, tool, subject, folder, chat, granted_at) VALUES (?, ?, ?, ?, ?, ?)
		ON CONFLICT (tool, subject, folder, chat) DO NOTHING`,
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
	const covering = " WHERE tool = ? AND subject = ? AND folder = ? AND chat IN ('', ?) ORDER BY chat"
	return first(collect(s, (*Grant).fields, selectGrants+covering, tool, subject, folder, chat))
}

// Use stores an approval as allowed by a grant, with r's Scope and no result, since nobody has answered.
// It fails with [ErrNotFound] if the grant has just been revoked.
func (s *Store) Use(grant string, r Request) error {
	now := time.Now().UnixMilli()
	return s.write(func(tx *sql.Tx) error {
		result, err := tx.Exec("UPDATE grants SET uses = uses + 1, used_at = ? WHERE id = ?", now, grant)
		if err != nil {
			return err
		}
		if rows, err := result.RowsAffected(); rows == 0 {
			return cmp.Or(err, ErrNotFound)
		}
		if err := addRequest(tx, r, now); err != nil {
			return err
		}
		_, err = tx.Exec(`UPDATE requests SET status = 'answered', finished_at = ?, scope = ?, grant_id = ?,
			collected = 1 WHERE id = ?`, now, r.Scope, grant, r.ID)
		return err
	})
}

// LatestUse returns the Place of the last call that a grant has allowed, or 0.
func (s *Store) LatestUse() (int64, error) {
	const query = "SELECT coalesce(max(place), 0) FROM requests WHERE grant_id != ''"
	return first(collect(s, func(place *int64) []any { return []any{place} }, query))
}

// UsesAfter returns the calls that grants have allowed since a Place, in order.
func (s *Store) UsesAfter(place int64) ([]Summary, error) {
	const query = "SELECT " + summaryColumns + " FROM requests WHERE grant_id != '' AND place > ? ORDER BY place"
	return collect(s, (*Summary).fields, query, place)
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
