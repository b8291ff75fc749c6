package store

import (
	"crypto/rand"
	"database/sql"
	"errors"
	"strings"
	"time"

	"github.com/askform/askform/validator"
)

// Retention is how long a finished request is kept. An open one is kept for good.
const Retention = 30 * 24 * time.Hour

// ErrNotFound means that no request or grant has the id.
var ErrNotFound = errors.New("not found")

// Summary is what a list shows of a request.
type Summary struct {
	ID         string           `json:"id"`
	Agent      string           `json:"agent"`
	Title      string           `json:"title"`
	Status     validator.Status `json:"status"` // Pending, Answered, Declined or Cancelled
	AskedAt    int64            `json:"asked_at"`
	FinishedAt int64            `json:"finished_at"`
	// FinishedBy is the tab whose answer was taken.
	FinishedBy string `json:"finished_by"`
	IsApproval bool   `json:"is_approval"`
}

const summaryColumns = "id, agent, title, status, asked_at, coalesce(finished_at, 0), finished_by, approval != ''"

func (r *Summary) fields() []any {
	return []any{&r.ID, &r.Agent, &r.Title, &r.Status, &r.AskedAt, &r.FinishedAt, &r.FinishedBy, &r.IsApproval}
}

// Request is a question or an approval. Its texts are JSON, but for Message, Chat and Key.
type Request struct {
	Summary
	Approval string // "" for a question
	Form     string
	Earlier  string // the replies that the answer is merged with, or ""
	Message  string
	Result   string // once it is answered or declined
	Draft    string // what the controls hold, as the widget saves it
	// Chat and Key are what [Store.CancelChat] finds it by.
	Chat, Key string
}

func (r *Request) fields() []any {
	return append(r.Summary.fields(), &r.Approval, &r.Form, &r.Earlier, &r.Message, &r.Result, &r.Draft, &r.Chat, &r.Key)
}

// NewID returns an id that nobody can guess, which begins with prefix.
func NewID(prefix string) string {
	return prefix + "-" + strings.ToLower(rand.Text()[:12])
}

// Add stores a pending request, unless one has its id, and returns the one stored.
func (s *Store) Add(r Request) (Request, error) {
	_, err := s.exec(`INSERT INTO requests (id, agent, title, status, asked_at, approval, form, earlier, message, chat, key)
		VALUES (?, ?, ?, 'pending', ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING`,
		r.ID, r.Agent, r.Title, time.Now().UnixMilli(), r.Approval, r.Form, r.Earlier, r.Message, r.Chat, r.Key)
	if err != nil {
		return Request{}, err
	}
	return s.Request(r.ID)
}

// Request returns the request with an id.
func (s *Store) Request(id string) (Request, error) {
	return first(collect(s, (*Request).fields, "SELECT "+summaryColumns+", approval, form, earlier, message, result, draft, chat, key FROM requests WHERE id = ?", id))
}

// Summary is cheap enough to poll.
func (s *Store) Summary(id string) (Summary, error) {
	return first(collect(s, (*Summary).fields, "SELECT "+summaryColumns+" FROM requests WHERE id = ?", id))
}

func first[T any](rows []T, err error) (row T, _ error) {
	if err == nil && len(rows) == 0 {
		err = ErrNotFound
	}
	if err != nil {
		return row, err
	}
	return rows[0], nil
}

// List returns every open request and the latest finished ones, in the order asked.
func (s *Store) List(finished int) ([]Summary, error) {
	return collect(s, (*Summary).fields, "SELECT "+summaryColumns+` FROM requests WHERE place IN (
		SELECT place FROM requests WHERE finished_at IS NULL UNION ALL
		SELECT * FROM (SELECT place FROM requests WHERE finished_at IS NOT NULL ORDER BY finished_at DESC LIMIT ?)
	) ORDER BY place`, finished)
}

// SaveDraft also takes the last keystrokes of a request that has been cancelled.
// The draft of an answered one is its record, and stays.
func (s *Store) SaveDraft(id, draft string) (saved bool, err error) {
	rows, err := s.exec("UPDATE requests SET draft = ? WHERE id = ? AND status IN ('pending', 'cancelled')", draft, id)
	return rows > 0, err
}

// Answer is how the person has finished a request.
type Answer struct {
	Status            validator.Status
	Result, Draft, By string
	Grant             *Grant // made with the answer, or not at all
}

// Finish stores the answer if the request is still open, and says whether it was.
func (s *Store) Finish(id string, a Answer) (taken bool, err error) {
	now := time.Now().UnixMilli()
	err = s.write(func(tx *sql.Tx) error {
		result, err := tx.Exec(`UPDATE requests SET status = ?, result = ?, draft = ?, finished_by = ?, finished_at = ?
			WHERE id = ? AND status = 'pending'`, a.Status, a.Result, a.Draft, a.By, now, id)
		if err != nil {
			return err
		}
		rows, err := result.RowsAffected()
		if taken = rows > 0; taken && a.Grant != nil {
			err = addGrant(tx, *a.Grant, now)
		}
		return err
	})
	return taken && err == nil, err
}

const cancelling = "UPDATE requests SET status = 'cancelled', finished_at = ? WHERE finished_at IS NULL"

// Cancel withdraws a request if it is still open, and says whether it was.
func (s *Store) Cancel(id string) (bool, error) {
	rows, err := s.exec(cancelling+" AND id = ?", time.Now().UnixMilli(), id)
	return rows > 0, err
}

// CancelChat withdraws a chat's open requests whose keys begin with prefix, and
// returns their number.
func (s *Store) CancelChat(chat, prefix string) (int, error) {
	rows, err := s.exec(cancelling+" AND chat = ? AND instr(key, ?) = 1", time.Now().UnixMilli(), chat, prefix)
	return int(rows), err
}

// CancelAll withdraws every open request, and returns their number.
func (s *Store) CancelAll() (int, error) {
	rows, err := s.exec(cancelling, time.Now().UnixMilli())
	return int(rows), err
}

// Prune removes the requests that were finished more than [Retention] before now.
func (s *Store) Prune(now time.Time) error {
	_, err := s.exec("DELETE FROM requests WHERE finished_at < ?", now.Add(-Retention).UnixMilli())
	return err
}
