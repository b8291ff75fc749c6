package store

import (
	"database/sql"
	"time"

	"github.com/askform/askform/internal/inbox/uploads"
)

// Retention is how long a finished request is kept. An open one is kept for good.
const Retention = 30 * 24 * time.Hour

// Prune removes the requests that were finished more than [Retention] before now, with
// their files, and gives their room back once that is a quarter of the file.
func (s *Store) Prune(now time.Time) error {
	const old = "SELECT place FROM requests WHERE finished_at < ?"
	_ = uploads.Prune(s.Home(), now) // What cannot be removed must not keep the store from opening.
	s.dropUnsentSecrets()
	before := now.Add(-Retention).UnixMilli()
	if due, err := s.holds("EXISTS ("+old+")", before); err != nil || !due {
		return err
	}
	ids, err := collect(s, oneColumn[string], "SELECT id FROM requests WHERE finished_at < ?", before)
	if err != nil {
		return err
	}
	for _, id := range ids {
		_ = uploads.For(s.Home(), id).Remove()
	}
	err = s.write(func(tx *sql.Tx) error {
		for _, statement := range []string{
			"DELETE FROM search WHERE rowid IN (SELECT turn FROM history WHERE place IN (" + old + "))",
			"DELETE FROM history WHERE place IN (" + old + ")",
			"DELETE FROM requests WHERE finished_at < ?",
		} {
			if _, err := tx.Exec(statement, before); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	sparse, err := s.holds("(SELECT freelist_count * 4 > page_count FROM pragma_freelist_count, pragma_page_count)")
	if sparse {
		// The store is as good without it, as on a disk with no room for the copy.
		_, _ = s.db.Exec("INSERT INTO search (search) VALUES ('optimize'); VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")
	}
	return err
}
