package page

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/askform/askform/server/inbox/internal/store"
)

// An asker holds a request open to the server for as long as it waits. So each
// learns at once when the other has died.
const (
	holdPath    = "/hold"
	proofHeader = "Askform-Proof"
)

// No proxy and no redirect: the request is for this machine's own port.
var transport = &http.Transport{DisableKeepAlives: true, ResponseHeaderTimeout: 5 * time.Second}

// Held is an asker's connection to the server.
type Held struct{ io.ReadCloser }

// Hold tells the server that a process waits for the request with the id, if any.
// With browse, the asker is ready to open the page.
func Hold(ctx context.Context, place store.Page, id string, browse bool) (*Held, error) {
	nonce := rand.Text()
	query := url.Values{"id": {id}, "browse": {strconv.FormatBool(browse)}, "nonce": {nonce}, "token": {proof(place.Token, "asker", nonce)}}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+place.Address+holdPath+"?"+query.Encode(), nil)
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

// NeedsTab reports whether this asker, which offered to, is the one to open the page.
func (h *Held) NeedsTab() bool {
	var verdict [1]byte
	_, err := io.ReadFull(h, verdict[:])
	return err == nil && verdict[0] == 't'
}

// Wait returns when the connection ends.
func (h *Held) Wait() {
	_, _ = io.Copy(io.Discard, h)
	_ = h.Close()
}

func (s *server) hold(w http.ResponseWriter, r *http.Request) {
	query, out := r.URL.Query(), http.NewResponseController(w)
	defer s.presence.addAsker(query.Get("id"))()
	w.Header().Set(proofHeader, proof(s.place.Token, "server", query.Get("nonce")))
	_ = out.Flush() // A failure ends the request's context too.
	if query.Get("browse") == "true" {
		_, _ = fmt.Fprintln(w, s.presence.needsTab(r.Context()))
		_ = out.Flush()
	}
	<-r.Context().Done()
}
