package page

import (
	"bytes"
	"context"
	"net/http"
	"time"

	"github.com/coder/websocket"

	"github.com/askform/askform/internal/built"
	"github.com/askform/askform/internal/inbox/request"
	"github.com/askform/askform/internal/inbox/store"
	"github.com/askform/askform/internal/toolcall"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/validator"
)

const (
	shownRecords = 50
	listEvery    = 200 * time.Millisecond
	// askerStart is the time that an asker has between storing a question and waiting for it.
	askerStart = time.Second
)

// listing is what a tab is sent on connecting, and at each change.
type listing struct {
	Build    string `json:"build"`
	Requests []row  `json:"requests"`
	Grants   int    `json:"grants"`
	// LatestUse changes when a grant allows a call.
	LatestUse int64 `json:"latest_use"`
}

// row is a request in a list.
type row struct {
	store.Summary
	Outcome string `json:"outcome"`
	// Awaited says that a process waits for it.
	Awaited bool `json:"awaited"`
	// Answer is the start of what the person answered. Only the history gives it.
	Answer string `json:"answer,omitzero"`
	// Matches say why a search of the history has found it.
	Matches []request.Match `json:"matches,omitzero"`
}

func rowOf(lang *words.Language, r store.Summary, awaited bool) row {
	r.Title, r.Subject, r.Project = request.TitleFor(lang, r), request.Gist(r.Subject), request.Gist(r.Project)
	return row{Summary: r, Outcome: r.Outcome(), Awaited: awaited}
}

// row is for a tab that was cut off while a request ended and dropped off the list.
func (s *server) row(lang *words.Language, r store.Request, _ posted) (any, error) {
	return rowOf(lang, r.Summary, false), nil
}

// events uses a WebSocket, because a browser has only six plain connections to a
// host: with a stream in each of six tabs, no answer could be sent.
func (s *server) events(w http.ResponseWriter, r *http.Request) {
	socket, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // Accept has answered.
	}
	defer socket.CloseNow() //nolint:errcheck // The tab reconnects, whatever the cause.
	tab := s.presence.addTab()
	defer s.presence.removeTab(tab)
	ctx, stop := context.WithCancel(r.Context())
	defer stop()
	go func() {
		defer stop()
		_ = s.store.SetHasTab(true) // Failing that, the next chores record it.
		for {
			_, message, err := socket.Read(ctx)
			if err != nil {
				return
			}
			tab.away.Store(string(message) == "away")
		}
	}()

	ticker := time.NewTicker(listEvery)
	defer ticker.Stop()
	lang := readerOf(r)
	var sent []byte
	var before store.Askers
	for {
		askers, err := s.store.Askers()
		if err != nil {
			return
		}
		// An asker may be between two waits, so it has to be missed twice.
		list, err := s.list(lang, func(id string) bool { return askers.Await(id) || before.Await(id) })
		if err != nil {
			return
		}
		before = askers
		if text := toolcall.JSON(list); !bytes.Equal(text, sent) {
			sent = text
			if socket.Write(ctx, websocket.MessageText, text) != nil {
				return
			}
		}
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
	}
}

func (s *server) list(lang *words.Language, awaited func(id string) bool) (listing, error) {
	list := listing{Build: built.Build(), Requests: []row{}}
	requests, err := s.store.List(shownRecords)
	if err != nil {
		return list, err
	}
	for _, r := range requests {
		justAsked := r.Status == validator.Pending && time.Since(time.UnixMilli(r.AskedAt)).Abs() < askerStart
		list.Requests = append(list.Requests, rowOf(lang, r, justAsked || awaited(r.ID)))
	}
	list.Grants, err = s.store.CountGrants()
	if err != nil {
		return list, err
	}
	list.LatestUse, err = s.store.LatestUse()
	return list, err
}
