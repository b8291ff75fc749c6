package page

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"net"
	"net/http"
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
			http.Error(w, "This Host is not the inbox's own.", http.StatusForbidden)
		case len(origins) > 1 || len(origins) == 1 && origins[0] != "http://"+r.Host:
			http.Error(w, "This Origin is not the inbox's own.", http.StatusForbidden)
		case !hmac.Equal([]byte(query.Get("token")), []byte(want)):
			http.Error(w, "The token is missing or wrong. Run `askform inbox` to open the page.", http.StatusForbidden)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// proof shows that its maker has the token, without giving the token away. Askers
// and the server exchange these, since any program may have taken the port.
func proof(token, role, nonce string) string {
	mac := hmac.New(sha256.New, []byte(token))
	mac.Write([]byte(role + " " + nonce))
	return hex.EncodeToString(mac.Sum(nil))
}
