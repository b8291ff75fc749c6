// Package store keeps the inbox in one SQLite file, which every asker and the
// page's server open at once. A write that has returned is on the disk.
package store

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// FileName is that of the store within its folder.
const FileName = "inbox.db"

const patience = 30 * time.Second // for another process's write

// checkedSize is the most that is read through at every opening, which takes 10 ms a
// megabyte. A larger store is read through before a migration; otherwise its damage
// is reported by the query that meets it.
const checkedSize = 1 << 20

// Store is safe for use by many goroutines at once.
type Store struct {
	db   *sql.DB
	path string
	file fs.FileInfo
}

// Open creates or migrates the store in a folder, and prunes it. One that is
// damaged, newer or another program's is refused before anything is written.
func Open(folder string) (*Store, error) {
	path, err := filepath.Abs(filepath.Join(folder, FileName))
	if err != nil {
		return nil, err
	}
	s := &Store{path: path}
	if err := s.create(); err != nil {
		return nil, fmt.Errorf("the inbox's store cannot be created (ASKFORM_HOME names another folder): %w", err)
	}
	if err := s.inspect(); err != nil {
		return nil, s.explain(err)
	}
	s.db = s.connect("mode=rw&_txlock=immediate" +
		"&_pragma=synchronous(full)&_pragma=secure_delete(on)&_pragma=journal_size_limit(4194304)")
	if err := s.prepare(); err != nil {
		return nil, errors.Join(s.explain(err), s.db.Close())
	}
	if err := s.Prune(time.Now()); err != nil {
		return nil, errors.Join(err, s.db.Close())
	}
	s.DropPreviews()
	return s, nil
}

// create makes the file itself, since SQLite would let others read it. The files
// that SQLite keeps beside it take its mode.
func (s *Store) create() error {
	if err := os.MkdirAll(filepath.Dir(s.path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(s.path, os.O_CREATE|os.O_EXCL, 0o600)
	if err == nil {
		err = file.Close()
	}
	if err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	s.file, err = os.Stat(s.path)
	return err
}

func (s *Store) connect(options string) *sql.DB {
	name := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(s.path), "/")}
	// Open fails only for an unknown driver.
	db, _ := sql.Open("sqlite", fmt.Sprintf("%s?_pragma=busy_timeout(%d)&%s", &name, patience.Milliseconds(), options))
	db.SetMaxOpenConns(1)
	return db
}

// inspect leaves the folder as it was. A writable connection would, on closing,
// fold a log into the file; where there is no log, a read-only one would leave one.
func (s *Store) inspect() error {
	options := "mode=rw&_pragma=query_only(on)"
	log, err := os.Stat(s.path + "-wal")
	if err == nil {
		options = "mode=ro"
	}
	// SQLite would take such a file for a new one, and write over it and its log.
	if file, err := os.Stat(s.path); err == nil && (file.Size() == 1 || file.Size() == 0 && log != nil && log.Size() > 0) {
		return damage("it is cut short")
	}
	db := s.connect(options)
	defer db.Close() //nolint:errcheck // It is only read.
	return whileBusy(func() error {
		if version, err := versionOf(db); err != nil || version == len(migrations) && s.file.Size() > checkedSize {
			return err
		}
		var finding string
		if err := db.QueryRow("PRAGMA quick_check(1)").Scan(&finding); err != nil || finding == "ok" {
			return err
		}
		return damage(strings.Join(strings.Fields(finding), " "))
	})
}

func (s *Store) prepare() error {
	for _, suffix := range []string{"", "-wal", "-shm"} { // A copy from a backup may have lost its mode.
		if err := os.Chmod(s.path+suffix, 0o600); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	err := whileBusy(func() error {
		_, err := s.db.Exec("PRAGMA journal_mode=WAL")
		return err
	})
	if err != nil {
		return err
	}
	return s.migrate(migrations)
}

// whileBusy waits where SQLite does not: while the journal's mode is changing.
func whileBusy(try func() error) error {
	for start := time.Now(); ; time.Sleep(10 * time.Millisecond) {
		if err := try(); codeOf(err) != codes.SQLITE_BUSY || time.Since(start) > patience {
			return err
		}
	}
}

func codeOf(err error) int {
	if cause, ok := errors.AsType[*sqlite.Error](err); ok {
		return cause.Code() & 0xff
	}
	return 0
}

// damage is what is wrong with a file that SQLite could open.
type damage string

func (d damage) Error() string { return string(d) }

// explain words a failure of the store itself, and passes on nil and [ErrNotFound].
func (s *Store) explain(err error) error {
	_, damaged := errors.AsType[damage](err)
	switch code := codeOf(err); {
	case err == nil, errors.Is(err, ErrNotFound):
		return err
	case damaged, code == codes.SQLITE_CORRUPT, code == codes.SQLITE_NOTADB:
		return fmt.Errorf("the store %s is damaged, and has been left as it is (%w). "+
			"To start afresh, move it away, with any -wal and -shm files beside it", s.path, err)
	case code == codes.SQLITE_READONLY, code == codes.SQLITE_CANTOPEN:
		return fmt.Errorf("the store %s or its folder cannot be written (ASKFORM_HOME names another folder): %w", s.path, err)
	}
	return fmt.Errorf("the store %s: %w", s.path, err)
}

// write runs change in a transaction, unless the store is no longer this one.
func (s *Store) write(change func(*sql.Tx) error) error {
	if err := s.Check(); err != nil {
		return err
	}
	return s.explain(s.transact(func(tx *sql.Tx) error {
		if _, err := versionOf(tx); err != nil {
			return err
		}
		return change(tx)
	}))
}

func (s *Store) transact(change func(*sql.Tx) error) error {
	tx, err := s.db.Begin()
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // After a commit it has nothing to do.
	if err := change(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// exec makes one change, and returns the number of rows that it touched.
func (s *Store) exec(statement string, args ...any) (rows int64, err error) {
	err = s.write(func(tx *sql.Tx) error {
		result, err := tx.Exec(statement, args...)
		if err == nil {
			rows, err = result.RowsAffected()
		}
		return err
	})
	return rows, err
}

// collect returns every row of a query. fields says where a row's columns go.
func collect[T any](s *Store, fields func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := s.db.Query(query, args...)
	if err != nil {
		return nil, s.explain(err)
	}
	defer rows.Close() //nolint:errcheck // Err reports it.
	all := []T{}
	for rows.Next() {
		var row T
		if err := rows.Scan(fields(&row)...); err != nil {
			return nil, s.explain(err)
		}
		all = append(all, row)
	}
	return all, s.explain(rows.Err())
}

// holds evaluates a condition. Asking before a write that is seldom due keeps many
// processes from queueing for the lock.
func (s *Store) holds(condition string, args ...any) (bool, error) {
	return first(collect(s, func(b *bool) []any { return []any{b} }, "SELECT "+condition, args...))
}

// Check fails once the file has been removed or replaced, or a newer askform has
// migrated it. SQLite would go on with a file that nobody else can see.
func (s *Store) Check() error {
	if now, err := os.Stat(s.path); err != nil || !os.SameFile(now, s.file) {
		return s.explain(errors.New("it was removed or replaced while in use"))
	}
	_, err := versionOf(s.db)
	return s.explain(err)
}

// Home is the store's folder.
func (s *Store) Home() string {
	return filepath.Dir(s.path)
}

// Close releases the file.
func (s *Store) Close() error {
	return s.db.Close()
}
