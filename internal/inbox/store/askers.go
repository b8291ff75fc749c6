package store

import (
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// An asker keeps a file locked while it waits. The system lets go of the lock when
// the process ends, and at no other time, so one that is stopped or starved still
// counts. Any process can look, with no server.
const askersFolder = "askers"

// Askers is the set of requests that a process was waiting for, at one moment.
type Askers map[string]bool

// Await reports whether one of them waits for the request.
func (a Askers) Await(id string) bool {
	return a[lockName(id)]
}

func lockName(id string) string {
	return fmt.Sprintf("%.12x", sha256.Sum256([]byte(id)))
}

// Await marks this process as waiting for a request, until it calls leave or ends.
func (s *Store) Await(id string) (leave func(), err error) {
	folder := filepath.Join(filepath.Dir(s.path), askersFolder)
	lock := flock.New(filepath.Join(folder, lockName(id)+"-"+rand.Text()))
	err = os.MkdirAll(folder, 0o700)
	if err == nil {
		err = lock.Lock()
	}
	if err != nil {
		return nil, s.explain(err)
	}
	return func() {
		_ = lock.Close()
		_ = os.Remove(lock.Path()) // Failing that, Askers removes it.
	}, nil
}

// Askers looks at who is waiting now. One that cannot be told counts as alive.
func (s *Store) Askers() (Askers, error) {
	folder := filepath.Join(filepath.Dir(s.path), askersFolder)
	files, err := os.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, s.explain(err)
	}
	askers := Askers{}
	for _, file := range files {
		lock := flock.New(filepath.Join(folder, file.Name()), flock.SetFlag(os.O_RDONLY))
		free, err := lock.TryRLock()
		_ = lock.Close()
		if name, _, _ := strings.Cut(file.Name(), "-"); !free && !errors.Is(err, fs.ErrNotExist) {
			askers[name] = true
		} else if info, err := file.Info(); err == nil && time.Since(info.ModTime()) > time.Hour {
			_ = os.Remove(lock.Path()) // Not a new one, which may be about to be locked.
		}
	}
	return askers, nil
}

// Waiting returns the open requests in the order asked, and who waits for them. It
// withdraws each approval whose asker has died, since nothing is left to run the call.
// A question stays: its answer can be collected later.
func (s *Store) Waiting() ([]Summary, Askers, error) {
	listed, err := s.List(0) // First, since an approval's asker takes its lock before it stores it.
	if err != nil {
		return nil, nil, err
	}
	askers, err := s.Askers()
	if err != nil {
		return nil, nil, err
	}
	open := []Summary{}
	for _, r := range listed {
		if r.IsApproval && !askers.Await(r.ID) {
			_, _ = s.Cancel(r.ID, Abandoned) // The next look tries again.
		} else {
			open = append(open, r)
		}
	}
	return open, askers, nil
}
