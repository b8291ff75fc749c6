// Package page serves the inbox's page. It holds nothing that the store does not,
// so it may be killed at any moment, and started again by any asker.
package page

import (
	"context"
	"errors"
	"net"
	"net/http"
	"time"

	"github.com/askform/askform/internal/inbox/store"
	"github.com/askform/askform/internal/inbox/uploads"
	"github.com/askform/askform/web"
)

type server struct {
	store    *store.Store
	place    store.Page
	policy   string
	presence *presence
	options  Options
}

// Options adjust the server.
type Options struct {
	// Idle, if not zero, ends it after that long with no tab connected, no request open and no secret kept.
	Idle time.Duration
	// Notify, if set, tells the person of requests that arrive while no tab is watching.
	Notify func(title, body string)
}

// Serve answers at the store's address, where the listener must be. It returns nil
// when ctx ends, when the page moves, or when it has been idle.
func Serve(ctx context.Context, st *store.Store, listener net.Listener, options Options) error {
	place, err := st.Page()
	if err != nil {
		return errors.Join(err, listener.Close())
	}
	_, policy := document("")
	s := &server{store: st, place: place, policy: policy, presence: &presence{}, options: options}
	if place.HasTab {
		s.presence.tabLeft = time.Now()
	}

	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) {
		html, _ := document(r.Header.Get("Accept-Language"))
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		_, _ = w.Write([]byte(html))
	})
	mux.Handle("GET /askform.wasm.gz", web.Assets())
	mux.HandleFunc("GET "+holdPath, s.hold)
	mux.HandleFunc("GET /events", s.events)
	mux.Handle("POST /view", s.aboutRequest(s.view))
	mux.Handle("POST /row", s.aboutRequest(s.row))
	mux.Handle("POST /draft", s.aboutRequest(s.saveDraft))
	mux.Handle("POST /check", s.aboutRequest(s.check))
	mux.Handle("POST /answer", s.aboutRequest(s.answer))
	mux.Handle("POST /upload", responding(s.upload))
	mux.Handle("POST /discard", s.aboutQuestion(s.discard))
	mux.Handle("POST /secret", s.aboutQuestion(s.keepSecret))
	mux.Handle("POST /complete", s.aboutQuestion(s.complete))
	mux.Handle("POST /context", route(s.moreContext))
	mux.Handle("POST /history", route(s.history))
	mux.Handle("POST /grants", route(s.grants))
	mux.Handle("POST /revoke", route(s.revoke))
	serveWorkers(mux)

	ctx, stop := context.WithCancel(ctx)
	defer stop()
	httpServer := &http.Server{
		Handler:                      s.guard(mux),
		ReadHeaderTimeout:            5 * time.Second,
		IdleTimeout:                  time.Minute,
		DisableGeneralOptionsHandler: true, // It would pass the guard by.
		BaseContext:                  func(net.Listener) context.Context { return ctx },
	}
	go func() {
		_ = httpServer.Serve(listener) // Whatever the cause, an asker starts another.
		stop()
	}()
	err = s.tend(ctx)
	return errors.Join(err, httpServer.Close())
}

// tend does the server's chores each second, until it is time to stop.
func (s *server) tend(ctx context.Context) error {
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	busy, pruned := time.Now(), time.Now()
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
		open, _, err := s.store.Waiting()
		if err != nil {
			return err
		}
		hasTab := s.presence.hasTab()
		keepsSecret, _ := uploads.PruneSecrets(s.store.Home(), time.Now()) // It is tried again.
		if hasTab || len(open) > 0 || keepsSecret {
			busy = time.Now()
		} else if idle := s.options.Idle; idle > 0 && time.Since(busy) > idle {
			return nil
		}
		// These are tried again, so a full disk need not take the page down.
		s.tell(place, open)
		_, _ = s.store.IndexSome()
		if hasTab != place.HasTab {
			_ = s.store.SetHasTab(hasTab)
		}
		if time.Since(pruned) > time.Hour && s.store.Prune(time.Now()) == nil {
			pruned = time.Now()
		}
	}
}
