package httpserver

import (
	"crypto/sha256"
	"crypto/subtle"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/askform/askform/internal/toolcall"
	"github.com/askform/askform/validator"
)

// guard keeps other sites' pages, and callers without the token, from the routes.
type guard struct {
	token          string
	hosts, origins []string
}

func newGuard(options Options) (guard, error) {
	g := guard{token: options.Token, hosts: []string{"localhost"}}
	for _, host := range options.AllowHosts {
		if host == "" || strings.ContainsAny(host, "/* ") {
			return g, fmt.Errorf("host %q: give a name alone, such as forms.example.com", host)
		}
		g.hosts = append(g.hosts, hostname(host))
	}
	for _, origin := range options.AllowOrigins {
		u, err := url.Parse(strings.ToLower(origin))
		if err != nil || u.Scheme == "" || u.Host == "" || strings.Trim(u.Path, "/") != "" {
			return g, fmt.Errorf("origin %q: give a scheme and a host, such as https://example.com", origin)
		}
		g.origins = append(g.origins, u.Scheme+"://"+u.Host)
	}
	return g, nil
}

func hostname(host string) string {
	return strings.ToLower((&url.URL{Host: host}).Hostname())
}

func forbid(w http.ResponseWriter, status int, message string) {
	refuse(w, status, &toolcall.Fault{Code: validator.CodeNotAllowed, Message: message})
}

// addressed refuses a name that another site may have pointed at this machine.
func (g guard) addressed(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if host := hostname(r.Host); !slices.Contains(g.hosts, host) && net.ParseIP(host) == nil {
			forbid(w, http.StatusForbidden, "this Host is not one that the server allows (see --allow-host)")
			return
		}
		next.ServeHTTP(w, r)
	})
}

func (g guard) private(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h, origin := w.Header(), strings.ToLower(r.Header.Get("Origin"))
		h.Set("Cache-Control", "no-store")
		listed := slices.Contains(g.origins, origin)
		if listed {
			h.Set("Access-Control-Allow-Origin", origin)
			h.Set("Access-Control-Expose-Headers", toolcall.SessionHeader)
		}
		_, originHost, _ := strings.Cut(origin, "://")
		switch {
		case origin != "" && !listed && !strings.EqualFold(originHost, r.Host):
			forbid(w, http.StatusForbidden, "this Origin is not one that the server allows (see --allow-origin)")
		case listed && r.Method == http.MethodOptions: // A preflight carries no token.
			h.Set("Access-Control-Allow-Methods", http.MethodPost)
			h.Set("Access-Control-Allow-Headers", r.Header.Get("Access-Control-Request-Headers"))
			w.WriteHeader(http.StatusNoContent)
		case !g.hasToken(r):
			h.Set("WWW-Authenticate", "Bearer")
			forbid(w, http.StatusUnauthorized, "the bearer token is missing or wrong")
		default:
			next.ServeHTTP(w, r)
		}
	})
}

func (g guard) hasToken(r *http.Request) bool {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	got, want := sha256.Sum256([]byte(token)), sha256.Sum256([]byte(g.token))
	return g.token == "" || strings.EqualFold(scheme, "Bearer") && subtle.ConstantTimeCompare(got[:], want[:]) == 1
}
