package page

import (
	"bytes"
	"net/http"
	"time"

	"github.com/coder/websocket"

	"github.com/askform/askform/server/inbox/internal/store"
	"github.com/askform/askform/server/internal/call"
	"github.com/askform/askform/web"
)

const (
	shownRecords = 50
	listEvery    = 200 * time.Millisecond
)

// listing is what a tab is sent on connecting, and at each change.
type listing struct {
	Build    string          `json:"build"`
	Requests []store.Summary `json:"requests"`
}

// events uses a WebSocket, because a browser has only six plain connections to a
// host: with a stream in each of six tabs, no answer could be sent.
func (s *server) events(w http.ResponseWriter, r *http.Request) {
	socket, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // Accept has answered.
	}
	defer socket.CloseNow() //nolint:errcheck // The tab reconnects, whatever the cause.
	defer s.presence.addTab()()
	_ = s.store.SetHasTab(true) // Failing that, the next chores record it.

	ctx, ticker := socket.CloseRead(r.Context()), time.NewTicker(listEvery)
	defer ticker.Stop()
	var sent []byte
	for {
		requests, err := s.store.List(shownRecords)
		if err != nil {
			return
		}
		if text := call.JSON(listing{web.Build(), requests}); !bytes.Equal(text, sent) {
			if sent = text; socket.Write(ctx, websocket.MessageText, text) != nil {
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
