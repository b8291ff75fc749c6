package page

import (
	"context"
	"crypto/rand"
	"errors"
	"io"
	"net/http"
	"net/url"
	"time"

	"github.com/askform/askform/internal/inbox/store"
)

// An asker holds a request open to the server for as long as it waits. So it
// learns at once when the server has died.
const (
	holdPath    = "/hold"
	proofHeader = "Askform-Proof"
)

// No proxy and no redirect: the request is for this machine's own port.
var transport = &http.Transport{DisableKeepAlives: true, ResponseHeaderTimeout: 5 * time.Second}

// Intent is what an asker wants of the server besides the connection.
type Intent string

// The intents. After Look and Browse, the server sends a [Sight].
const (
	Stay      Intent = "false"
	Look      Intent = "look"
	Browse    Intent = "true"   // the asker is ready to open the page
	NoBrowser Intent = "failed" // it was told to, and could not
)

// Sight says whether the person has the page before them.
type Sight byte

// The sights.
const (
	InSight    Sight = 'f' // or, after Browse, about to be
	OutOfSight Sight = 'n'
	OpenIt     Sight = 't' // for just one of the askers that are ready to
)

// Held is an asker's connection to the server.
type Held struct{ io.ReadCloser }

// Hold connects to the server at a place.
func Hold(ctx context.Context, place store.Page, intent Intent) (*Held, error) {
	nonce := rand.Text()
	query := url.Values{"browse": {string(intent)}, "nonce": {nonce}, "token": {proof(place.Token, "asker", nonce)}}
	address := "http://" + place.Address + holdPath + "?" + query.Encode()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, err
	}
	response, err := transport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	if response.Header.Get(proofHeader) != proof(place.Token, "server", nonce) {
		return nil, errors.Join(errors.New("another program answers at the inbox's address"), response.Body.Close())
	}
	return &Held{response.Body}, nil
}

// Sight reads the server's answer to [Look] or [Browse].
func (h *Held) Sight() Sight {
	var sight [1]byte
	if _, err := io.ReadFull(h, sight[:]); err != nil {
		return OutOfSight
	}
	return Sight(sight[0])
}

// Wait returns when the connection ends.
func (h *Held) Wait() {
	_, _ = io.Copy(io.Discard, h)
	_ = h.Close()
}

func (s *server) hold(w http.ResponseWriter, r *http.Request) {
	query, out := r.URL.Query(), http.NewResponseController(w)
	intent := Intent(query.Get("browse"))
	if intent == NoBrowser {
		s.presence.noBrowser()
	}
	w.Header().Set(proofHeader, proof(s.place.Token, "server", query.Get("nonce")))
	_ = out.Flush() // A failure ends the request's context too.
	if intent == Look || intent == Browse {
		_, _ = w.Write([]byte{byte(s.presence.sight(r.Context(), intent))})
		_ = out.Flush()
	}
	<-r.Context().Done()
}
