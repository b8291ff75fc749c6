package page

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"net"
	"net/http"
	"time"
)

// guard lets through only the page itself, and the askers of this store.
func (s *server) guard(next http.Handler) http.Handler {
	_, port, _ := net.SplitHostPort(s.place.Address)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", s.policy)
		h.Set("X-Frame-Options", "DENY")
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Cross-Origin-Opener-Policy", "same-origin")
		h.Set("Referrer-Policy", "same-origin") // With no-referrer, the page's own Origin may be null.
		h.Set("Cache-Control", "no-store")

		query := r.URL.Query()
		want := s.place.Token
		if r.URL.Path == holdPath {
			want = proof(want, "asker", query.Get("nonce"))
		}
		origins := r.Header.Values("Origin")
		switch {
		case r.Host != s.place.Address && r.Host != "localhost:"+port:
			refuse(w, "This Host is not the inbox's own.")
		case len(origins) > 1 || len(origins) == 1 && origins[0] != "http://"+r.Host:
			refuse(w, "This Origin is not the inbox's own.")
		case r.Method == http.MethodGet && r.URL.Path == "/" && query.Has("link"):
			s.followLink(w, r, query.Get("link"))
		case !hmac.Equal([]byte(query.Get("token")), []byte(want)):
			refuse(w, "The token is missing or wrong. Run `askform inbox` to open the page.")
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// refuse also ends the connection, without waiting for a body that may never come.
func refuse(w http.ResponseWriter, reason string) {
	w.Header().Set("Connection", "close")
	_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(time.Second)) // It fails only on a closed connection.
	http.Error(w, reason, http.StatusForbidden)
}

// followLink trades a one-time link for the page's own address.
func (s *server) followLink(w http.ResponseWriter, r *http.Request, code string) {
	switch good, err := s.store.UseLink(code, time.Now()); {
	case err != nil:
		refuse(w, "The inbox's store cannot be used. `askform inbox` says why.")
	case !good:
		refuse(w, "This link has been used, or is too old. Run `askform inbox` to open the page.")
	default:
		http.Redirect(w, r, "/?token="+s.place.Token, http.StatusSeeOther)
	}
}

// proof shows that its maker has the token, without giving the token away. Askers
// and the server exchange these, since any program may have taken the port.
func proof(token, role, nonce string) string {
	mac := hmac.New(sha256.New, []byte(token))
	mac.Write([]byte(role + " " + nonce))
	return hex.EncodeToString(mac.Sum(nil))
}
