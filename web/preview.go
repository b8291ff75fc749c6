package web

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/askform/askform/schema"
)

// Preview serves the files of [Site] for whatever forms gives at the time, and
// the pages follow their changes. It calls forms from many goroutines.
func Preview(forms func() []schema.Example) http.Handler {
	assets := Assets()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if rebound(r) {
			http.Error(w, "use localhost or a loopback address to reach this preview", http.StatusForbidden)
			return
		}
		name := strings.TrimPrefix(r.URL.Path, "/")
		if name == "" {
			name = "index.html"
		}
		// Linked widgets on other origins load the assets, but not the forms.
		if name == scriptFile || name == moduleFile {
			assets.ServeHTTP(w, r)
			return
		}
		content, err := previewFile(name, forms)
		switch {
		case err != nil:
			http.Error(w, err.Error(), http.StatusInternalServerError)
		case content == nil:
			http.NotFound(w, r)
		default:
			w.Header().Set("Cache-Control", "no-cache")
			http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
		}
	})
}

// previewFile returns nil for a name that the site does not have.
func previewFile(name string, forms func() []schema.Example) ([]byte, error) {
	if name != "revision" && sitePages[name] == "" {
		return siteFiles()[name], nil
	}
	shown, sum := forms(), sha256.New()
	for _, form := range shown {
		sum.Write(form.JSON)
		sum.Write([]byte{0})
	}
	revision := hex.EncodeToString(sum.Sum(nil)[:8])
	if name == "revision" {
		return []byte(revision), nil
	}
	return sitePage(sitePages[name], shown, revision)
}

// rebound reports whether a request reached a loopback listener under another
// site's name, which is how a web page would read the forms.
func rebound(r *http.Request) bool {
	local, ok := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	if !ok || !local.IP.IsLoopback() {
		return false
	}
	host := (&url.URL{Host: r.Host}).Hostname()
	return host != "localhost" && net.ParseIP(host) == nil
}
