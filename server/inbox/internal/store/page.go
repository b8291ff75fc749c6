package store

import (
	"crypto/rand"
	"time"
)

// Page is where the inbox is served. Before the first time, it is all empty.
type Page struct {
	Address, Token string
	// HasTab says that a tab was connected when the server last knew, and so may
	// come back by itself.
	HasTab bool
}

// URL is the address for a browser.
func (p Page) URL() string {
	return "http://" + p.Address + "/?token=" + p.Token
}

// Page returns the page's present place.
func (s *Store) Page() (Page, error) {
	return first(collect(s, func(p *Page) []any { return []any{&p.Address, &p.Token, &p.HasTab} }, "SELECT address, token, has_tab FROM page"))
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

// ClaimStart picks one of the processes that find the page unserved to start its
// server. A claim lapses after a while, or with [Store.EndClaim].
func (s *Store) ClaimStart(lapse time.Duration) (bool, error) {
	rows, err := s.exec("UPDATE page SET claimed_at = ?1 WHERE abs(?1 - claimed_at) > ?2", time.Now().UnixMilli(), lapse.Milliseconds())
	return rows > 0, err
}

// EndClaim lets the next process that finds the page unserved start it at once.
func (s *Store) EndClaim() error {
	_, err := s.exec("UPDATE page SET claimed_at = 0")
	return err
}
