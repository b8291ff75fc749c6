// Package page serves the inbox's page. It holds nothing that the store does not,
// so it may be killed at any moment, and started again by any asker.
package page

import (
	"context"
	"errors"
	"net"
	"net/http"
	"time"

	"github.com/askform/askform/server/inbox/internal/store"
	"github.com/askform/askform/web"
)

// abandoned is how long an approval stays open once nothing waits to run its call.
const abandoned = 5 * time.Second

type server struct {
	store    *store.Store
	place    store.Page
	policy   string
	presence *presence
}

// Serve answers at the store's address, where the listener must be. It returns nil
// when ctx ends, when the page moves, or after idle, if that is not zero, with no
// tab connected and no request open.
func Serve(ctx context.Context, st *store.Store, listener net.Listener, idle time.Duration) error {
	place, err := st.Page()
	if err != nil {
		return errors.Join(err, listener.Close())
	}
	document, policy := web.Inbox()
	s := &server{store: st, place: place, policy: policy, presence: &presence{askers: map[string]int{}}}
	if place.HasTab {
		s.presence.tabLeft = time.Now()
	}

	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		_, _ = w.Write([]byte(document))
	})
	mux.Handle("GET /askform.wasm.gz", web.Assets())
	mux.HandleFunc("GET "+holdPath, s.hold)
	mux.HandleFunc("GET /events", s.events)
	mux.Handle("POST /view", s.route(s.view))
	mux.Handle("POST /draft", s.route(s.saveDraft))
	mux.Handle("POST /check", s.route(s.check))
	mux.Handle("POST /answer", s.route(s.answer))

	ctx, stop := context.WithCancel(ctx)
	defer stop()
	httpServer := &http.Server{
		Handler:           s.guard(mux),
		ReadHeaderTimeout: 10 * time.Second,
		BaseContext:       func(net.Listener) context.Context { return ctx },
	}
	go func() {
		_ = httpServer.Serve(listener) // Whatever the cause, an asker starts another.
		stop()
	}()
	err = s.tend(ctx, idle)
	return errors.Join(err, httpServer.Close())
}

// tend does the server's chores each second, until it is time to stop.
func (s *server) tend(ctx context.Context, idle time.Duration) error {
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	busy, pruned := time.Now(), time.Now()
	var unawaited map[string]time.Time
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-ticker.C:
		}
		if err := s.store.Check(); err != nil {
			return err
		}
		place, err := s.store.Page()
		if err != nil || place.Token != s.place.Token {
			return err
		}
		open, err := s.store.List(0)
		if err != nil {
			return err
		}
		hasTab := s.presence.hasTab()
		if hasTab || len(open) > 0 {
			busy = time.Now()
		} else if idle > 0 && time.Since(busy) > idle {
			return nil
		}
		// These are tried again, so a full disk need not take the page down.
		unawaited = s.dropAbandoned(open, unawaited)
		if hasTab != place.HasTab {
			_ = s.store.SetHasTab(hasTab)
		}
		if time.Since(pruned) > time.Hour && s.store.Prune(time.Now()) == nil {
			pruned = time.Now()
		}
	}
}

// awaitAsker reports whether something waits for a request. An asker may need a
// moment to come back to a server that has just started.
func (s *server) awaitAsker(id string) bool {
	for start := time.Now(); !s.presence.isAwaited(id) && time.Since(start) < abandoned; {
		time.Sleep(50 * time.Millisecond)
	}
	return s.presence.isAwaited(id)
}

// dropAbandoned takes and returns, for each approval without an asker, when that
// was first seen. A question stays: its answer can be collected later.
func (s *server) dropAbandoned(open []store.Summary, before map[string]time.Time) map[string]time.Time {
	now := map[string]time.Time{}
	for _, r := range open {
		if !r.IsApproval || s.presence.isAwaited(r.ID) {
			continue
		}
		if now[r.ID] = before[r.ID]; now[r.ID].IsZero() {
			now[r.ID] = time.Now()
		} else if time.Since(now[r.ID]) > abandoned {
			_, _ = s.store.Cancel(r.ID)
		}
	}
	return now
}
