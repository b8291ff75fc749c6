// Package inbox asks a person in their browser, and waits. All the agents of one
// user share one page and one store, so a question outlives the process that asked
// it. It also asks for approvals, and keeps the grants that they make.
package inbox

import (
	"context"
	"path/filepath"
	"sync"

	"github.com/askform/askform/internal/content"
	"github.com/askform/askform/internal/home"
	"github.com/askform/askform/internal/inbox/store"
)

// Options adjust an inbox. Package server/inbox has the same ones, and gives their contracts.
type Options struct {
	Home, Addr string
	Start      func(home string) error
	Announce   func(url string)
	Open       func(url string) (started bool)
	Elsewhere  func(ctx context.Context, id string) error
	Notify     func(title, body string)
}

// Inbox is safe for use by many goroutines at once. It touches no file until it is
// first used.
type Inbox struct {
	options Options

	mu    sync.Mutex
	store *store.Store

	// These are for the page's server, when it runs in this process.
	life    context.Context
	end     context.CancelFunc
	serving sync.WaitGroup
}

// New returns an inbox, which the caller must close. It fails only on bad options.
func New(options Options) (*Inbox, error) {
	var err error
	options.Addr, err = loopback(options.Addr)
	if err != nil {
		return nil, err
	}
	in := &Inbox{options: options}
	in.life, in.end = context.WithCancel(context.Background())
	return in, nil
}

// Close ends this process's use of the inbox. Open questions stay open.
func (in *Inbox) Close() error {
	in.end()
	in.serving.Wait()
	in.mu.Lock()
	defer in.mu.Unlock()
	if in.store == nil {
		return nil
	}
	return in.store.Close()
}

// open opens the store again if it has been replaced, since an MCP server lives long.
func (in *Inbox) open() (*store.Store, error) {
	in.mu.Lock()
	defer in.mu.Unlock()
	if in.store != nil {
		if in.store.Check() == nil {
			return in.store, nil
		}
		_ = in.store.Close() // Open says what is wrong, if anything still is.
		in.store = nil
	}
	home, err := in.Home()
	if err == nil {
		in.store, err = store.Open(home)
	}
	return in.store, err
}

// projectOf names a folder, or else the working one. A root is no project.
func projectOf(folder string) string {
	folder, err := filepath.Abs(folder)
	if err != nil || filepath.Dir(folder) == folder {
		return ""
	}
	return content.Exact(filepath.Base(folder))
}

// Home returns the folder of the store, which also holds the files and secrets that are given.
func (in *Inbox) Home() (string, error) {
	return home.Folder(in.options.Home)
}
