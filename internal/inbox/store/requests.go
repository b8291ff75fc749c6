package store

import (
	"crypto/rand"
	"database/sql"
	"errors"
	"strings"
	"time"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// ErrNotFound means that no request or grant has the id.
var ErrNotFound = errors.New("not found")

// SubjectLength is how many characters of a subject a list shows. One more is kept,
// to tell that there are more.
const SubjectLength = 200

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
	// Subject is the start of what tells the request from others of its title.
	Subject string `json:"subject"`
	// Project is the name of the folder that it comes from.
	Project string `json:"project"`
	// ExpiresAt is when an approval's asker will stop waiting, or 0.
	ExpiresAt int64 `json:"expires_at"`
	// Scope is how widely an approval was allowed, or "" if it was not.
	Scope string `json:"scope"`
	// Grant is the id of the grant that allowed it, if nobody was asked.
	Grant string `json:"grant"`
	Cause Cause  `json:"cause"`
	// Collected says that an asker has read the result.
	Collected bool `json:"collected"`
	// Place counts the requests in the order in which they were asked.
	Place int64 `json:"-"`
}

const (
	summaryColumns = `id, agent, title, status, asked_at, coalesce(finished_at, 0), finished_by,
		octet_length(approval) > 0, subject, project, expires_at, scope, grant_id,
		iif(status = 'cancelled', cause, ''), collected, place`
	requestColumns = summaryColumns + `, approval, form, earlier, message, result, draft, chat, key, folder,
		series, previous`
)

func (r *Summary) fields() []any {
	return []any{
		&r.ID, &r.Agent, &r.Title, &r.Status, &r.AskedAt, &r.FinishedAt, &r.FinishedBy, &r.IsApproval,
		&r.Subject, &r.Project, &r.ExpiresAt, &r.Scope, &r.Grant, &r.Cause, &r.Collected, &r.Place,
	}
}

// Cause is why a request was cancelled. It is "" in a record of format 1 or 2.
type Cause string

// The causes.
const (
	Withdrawn Cause = "withdrawn" // by its asker, or by a command
	Expired   Cause = "expired"   // its asker's time ran out
	Abandoned Cause = "abandoned" // its asker died
	MovedOn   Cause = "moved_on"  // its chat went on without it

	// These are for a request that a host's own prompt asks too.
	AllowedInTerminal  Cause = "allowed_in_terminal"
	DeniedInTerminal   Cause = "denied_in_terminal"
	AnsweredInTerminal Cause = "answered_in_terminal"
	LeftToTerminal     Cause = "left_to_terminal" // with no word of what was decided there
)

// Error lets an asker end its context with a cause, which its request is then given.
func (c Cause) Error() string {
	return string(c)
}

var terminalOutcomes = map[Cause]string{
	AllowedInTerminal:  "allowed",
	DeniedInTerminal:   "denied",
	AnsweredInTerminal: "answered",
	LeftToTerminal:     "unknown",
}

// Outcome is the request's status, but "allowed" or "denied" for an approval that
// the person has decided. For one that went to a host's terminal, it is what happened there.
func (r Summary) Outcome() string {
	switch {
	case terminalOutcomes[r.Cause] != "":
		return terminalOutcomes[r.Cause]
	case !r.IsApproval || r.Status == validator.Pending || r.Status == validator.Cancelled:
		return string(r.Status)
	case r.Scope != "":
		return "allowed"
	}
	return "denied"
}

// Request is a question or an approval. Its texts are JSON, but for Message, Chat, Key, Folder and Series.
type Request struct {
	Summary
	Approval string // "" for a question
	Form     string
	Earlier  string // the replies that the answer is merged with, or ""
	Message  string
	Result   string // once it is answered or declined
	Draft    string // what the controls hold, as the widget saves it
	// HasPrompt, when it is added, says that a host's own prompt can decide the matter. Then no cancelling
	// tells that the call did not run, so its cause is [LeftToTerminal] unless more is known.
	HasPrompt bool
	// Chat and Key are what [Store.CancelChat] finds it by.
	Chat, Key string
	// Folder is the asker's working folder, under which a question's paths are completed.
	Folder string
	// Series is shared by the rounds of one review, or is "". Previous has the last round of each
	// of the form's reviews, by its id, or is "".
	Series, Previous string
}

func (r *Request) fields() []any {
	return append(r.Summary.fields(), &r.Approval, &r.Form, &r.Earlier, &r.Message, &r.Result, &r.Draft,
		&r.Chat, &r.Key, &r.Folder, &r.Series, &r.Previous)
}

// NewID returns an id that nobody can guess, which begins with prefix.
func NewID(prefix string) string {
	return prefix + "-" + strings.ToLower(rand.Text()[:12])
}

// Add stores a pending request, unless one has its id, and returns the one stored.
func (s *Store) Add(r Request) (Request, error) {
	err := s.write(func(tx *sql.Tx) error { return addRequest(tx, r, time.Now().UnixMilli()) })
	if err != nil {
		return Request{}, err
	}
	return s.Request(r.ID)
}

func addRequest(tx *sql.Tx, r Request, now int64) error {
	var cause Cause
	if r.HasPrompt {
		cause = LeftToTerminal
	}
	_, err := tx.Exec(`INSERT INTO requests (id, agent, title, status, asked_at, approval, form, earlier, message,
			chat, key, subject, project, expires_at, folder, series, previous, cause, collected)
		VALUES (?, ?, ?, 'pending', ?, ?, ?, ?, ?, ?, ?, substr(?, 1, ?), ?, ?, ?, ?, ?, ?, 0)
		ON CONFLICT (id) DO NOTHING`,
		r.ID, r.Agent, r.Title, now, r.Approval, r.Form, r.Earlier, r.Message, r.Chat, r.Key,
		r.Subject, SubjectLength+1, r.Project, r.ExpiresAt, r.Folder, r.Series, r.Previous, cause)
	return err
}

// Request returns the request with an id.
func (s *Store) Request(id string) (Request, error) {
	return first(collect(s, (*Request).fields, "SELECT "+requestColumns+" FROM requests WHERE id = ?", id))
}

// Status is cheap enough to poll, however large the request.
func (s *Store) Status(id string) (validator.Status, error) {
	return first(collect(s, oneColumn[validator.Status], "SELECT status FROM requests WHERE id = ?", id))
}

// Progress returns what changes while a request is being answered.
func (s *Store) Progress(id string) (status validator.Status, draft string, err error) {
	fields := func(r *Request) []any { return []any{&r.Status, &r.Draft} }
	r, err := first(collect(s, fields, "SELECT status, draft FROM requests WHERE id = ?", id))
	return r.Status, r.Draft, err
}

// Summary returns what a list shows of the request with an id.
func (s *Store) Summary(id string) (Summary, error) {
	return first(collect(s, (*Summary).fields, "SELECT "+summaryColumns+" FROM requests WHERE id = ?", id))
}

func oneColumn[T any](value *T) []any { return []any{value} }

func first[T any](rows []T, err error) (row T, _ error) {
	if err == nil && len(rows) == 0 {
		err = ErrNotFound
	}
	if err != nil {
		return row, err
	}
	return rows[0], nil
}

// List returns every open request and the latest finished ones, in the order asked. It leaves
// out what grants have allowed, which would push out what the person has seen.
func (s *Store) List(finished int) ([]Summary, error) {
	return collect(s, (*Summary).fields, "SELECT "+summaryColumns+` FROM requests WHERE place IN (
		SELECT place FROM requests WHERE finished_at IS NULL UNION ALL
		SELECT * FROM (
			SELECT place FROM requests WHERE finished_at IS NOT NULL AND grant_id = '' ORDER BY finished_at DESC LIMIT ?
		)
	) ORDER BY place`, finished)
}

// Latest returns the ids of the last requests of a series, the newest first.
func (s *Store) Latest(series string, most int) ([]string, error) {
	const query = "SELECT id FROM requests WHERE series = ? AND series != '' ORDER BY place DESC LIMIT ?"
	return collect(s, oneColumn[string], query, series, most)
}

// EndSeries takes every request out of a series.
func (s *Store) EndSeries(series string) error {
	_, err := s.exec("UPDATE requests SET series = '' WHERE series = ? AND series != ''", series)
	return err
}

// CountOpen returns the number of open requests.
func (s *Store) CountOpen() (int, error) {
	return first(collect(s, oneColumn[int], "SELECT count(*) FROM requests WHERE finished_at IS NULL"))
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
	Scope             string // of an approval that is allowed
	Grant             *Grant // made with the answer, or not at all
	// Given has the entries of its files and secrets.
	Given []schema.Object
}

// Finish stores the answer if the request is still open, and says whether it was.
func (s *Store) Finish(id string, a Answer) (taken bool, err error) {
	defer s.DropPreviews()
	defer s.dropUnsentSecrets()
	now := time.Now().UnixMilli()
	err = s.write(func(tx *sql.Tx) error {
		result, err := tx.Exec(`UPDATE requests
			SET status = ?, result = ?, draft = ?, finished_by = ?, scope = ?, finished_at = ?
			WHERE id = ? AND status = 'pending'`, a.Status, a.Result, a.Draft, a.By, a.Scope, now, id)
		if err != nil {
			return err
		}
		rows, err := result.RowsAffected()
		taken = rows > 0
		if taken && a.Grant != nil {
			err = addGrant(tx, *a.Grant, now)
		}
		return err
	})
	return taken && err == nil, err
}

// MarkCollected records [Summary].Collected.
func (s *Store) MarkCollected(id string) error {
	_, err := s.exec("UPDATE requests SET collected = 1 WHERE id = ?", id)
	return err
}

// cancel withdraws the open requests that meet a condition, and returns their number.
func (s *Store) cancel(cause Cause, condition string, args ...any) (int, error) {
	defer s.DropPreviews()
	defer s.dropUnsentSecrets()
	const statement = `UPDATE requests SET status = 'cancelled', cause = iif(cause = '' OR ?, ?, cause), finished_at = ?
		WHERE finished_at IS NULL AND `
	isFromTerminal := terminalOutcomes[cause] != ""
	rows, err := s.exec(statement+condition, append([]any{isFromTerminal, cause, time.Now().UnixMilli()}, args...)...)
	return int(rows), err
}

// Cancel withdraws a request if it is still open, and says whether it was.
func (s *Store) Cancel(id string, cause Cause) (bool, error) {
	count, err := s.cancel(cause, "id = ?", id)
	return count > 0, err
}

// CancelChat withdraws a chat's open requests whose keys begin with prefix, and
// returns their number.
func (s *Store) CancelChat(chat, prefix string, cause Cause) (int, error) {
	return s.cancel(cause, "chat = ? AND instr(key, ?) = 1", chat, prefix)
}

// CancelAll withdraws every open request, and returns their number.
func (s *Store) CancelAll() (int, error) {
	return s.cancel(Withdrawn, "true")
}
