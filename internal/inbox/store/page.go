package store

import (
	"crypto/rand"
	"database/sql"
	"time"
)

// Page is where the inbox is served. Before the first time, it is all empty.
type Page struct {
	Address, Token string
	// HasTab says that a tab was connected when the server last knew, and so may
	// come back by itself.
	HasTab bool
	// Notifies says that the person wants desktop notifications.
	Notifies bool
	// Told is the Place of the last request that the person has been shown or told of.
	Told int64
}

// URL is the address for a browser.
func (p Page) URL() string {
	return "http://" + p.Address + "/?token=" + p.Token
}

// Page returns the page's present place.
func (s *Store) Page() (Page, error) {
	return first(collect(s, func(p *Page) []any { return []any{&p.Address, &p.Token, &p.HasTab, &p.Notifies, &p.Told} },
		"SELECT address, token, has_tab, notifies, told FROM page"))
}

// MovePage gives the page a new address, if it is still at from. It gets a new
// token too, since a tab may have sent the old one to whatever took its place.
func (s *Store) MovePage(from, to string) (moved bool, err error) {
	rows, err := s.exec("UPDATE page SET address = ?, token = ?, has_tab = 0 WHERE address = ?", to, rand.Text(), from)
	return rows > 0, err
}

// SetHasTab records [Page].HasTab.
func (s *Store) SetHasTab(connected bool) error {
	_, err := s.exec("UPDATE page SET has_tab = ?", connected)
	return err
}

// SetNotifies records [Page].Notifies.
func (s *Store) SetNotifies(on bool) error {
	_, err := s.exec("UPDATE page SET notifies = ?", on)
	return err
}

// SetTold records [Page].Told.
func (s *Store) SetTold(place int64) error {
	_, err := s.exec("UPDATE page SET told = ?", place)
	return err
}

// LinkLife is how long a one-time link works.
const LinkLife = 5 * time.Minute

// NewLink returns an address that leads to the page once. It may stand where others
// can read it afterwards, as on a browser's command line.
func (s *Store) NewLink(p Page, now time.Time) (string, error) {
	code := rand.Text()
	return "http://" + p.Address + "/?link=" + code, s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec("DELETE FROM links WHERE expires_at < ?", now.UnixMilli())
		if err == nil {
			_, err = tx.Exec("INSERT INTO links VALUES (?, ?, ?)", code, p.Token, now.Add(LinkLife).UnixMilli())
		}
		return err
	})
}

// UseLink spends a link's code, and says whether it was good. None outlives a move of the page.
func (s *Store) UseLink(code string, now time.Time) (bool, error) {
	const good = "links WHERE code = ? AND expires_at >= ? AND token = (SELECT token FROM page)"
	if found, err := s.holds("EXISTS (SELECT 1 FROM "+good+")", code, now.UnixMilli()); !found {
		return false, err
	}
	rows, err := s.exec("DELETE FROM "+good, code, now.UnixMilli())
	return rows > 0, err
}

// ClaimStart picks one of the processes that find the page unserved to start its
// server. A claim lapses after a while, or with [Store.EndClaim].
func (s *Store) ClaimStart(lapse time.Duration) (bool, error) {
	const lapsed = "abs(unixepoch('subsec') * 1000 - claimed_at) > ?"
	if free, err := s.holds(lapsed+" FROM page", lapse.Milliseconds()); !free {
		return false, err
	}
	const claim = "UPDATE page SET claimed_at = CAST(unixepoch('subsec') * 1000 AS INTEGER) WHERE "
	rows, err := s.exec(claim+lapsed, lapse.Milliseconds())
	return rows > 0, err
}

// EndClaim lets the next process that finds the page unserved start it at once.
func (s *Store) EndClaim() error {
	_, err := s.exec("UPDATE page SET claimed_at = 0")
	return err
}
