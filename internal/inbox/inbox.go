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

// Options adjust an inbox. With the zero value, this process serves the page
// whenever no other does, and no browser is opened.
type Options struct {
	// Home is the store's folder. By default it is $ASKFORM_HOME, or else "askform"
	// in the user's state folder.
	Home string
	// Addr moves the page to a loopback host and port. Without a port, or with 0, the
	// page stays where it has been, and the first time takes a free port.
	Addr string
	// Start, if set, is called to start a process that runs [Inbox.Serve] for a home,
	// so that the page outlives this one.
	Start func(home string) error
	// Announce, if set, is given the page's address when a wait begins, and again if
	// the page moves. The address holds the token: keep it from models.
	Announce func(url string)
	// Browse, if set, is called to open the page when a wait finds no tab open. Its
	// address works once, within five minutes, so it may stand on a command line.
	Browse func(url string)
	// Open, if set, takes the place of Browse, and reports whether a browser started.
	Open func(url string) bool
	// Elsewhere, if set, puts a request before the person in some other way, until ctx
	// ends. A wait calls it when Open has started no browser, and with neither Open nor
	// Browse calls it in place of serving the page. An error ends the wait.
	Elsewhere func(ctx context.Context, id string) error
	// Notify, if set, is called while this process serves the page, to tell the person
	// of requests that arrive while no tab is watching. Its texts are free of markup.
	Notify func(title, body string)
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
	if options.Addr, err = loopback(options.Addr); err != nil {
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
