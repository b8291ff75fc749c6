package web

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/askform/askform/internal/output"
	"github.com/askform/askform/schema"
)

// Preview serves the files of [Site] for whatever forms gives at the time, and
// the pages follow their changes. A form that turns bad shows its problems, and its
// last valid state. It calls forms from many goroutines.
func Preview(forms func() []schema.Example) http.Handler {
	assets, site := Assets(), &preview{forms: forms}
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
		if name == output.ScriptFile || name == output.ModuleFile {
			assets.ServeHTTP(w, r)
			return
		}
		content, err := site.file(name)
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

// preview follows the forms, and remembers the last valid state of each.
type preview struct {
	forms func() []schema.Example

	mu       sync.Mutex
	revision string
	exhibits []exhibit
}

// file returns nil for a name that the site does not have.
func (p *preview) file(name string) ([]byte, error) {
	if content := siteFiles[name]; content != nil {
		return []byte(content()), nil
	}
	if name != "revision" && sitePages[name] == "" {
		return nil, nil
	}
	exhibits, revision := p.look()
	if name == "revision" {
		return []byte(revision), nil
	}
	return sitePage(sitePages[name], exhibits, revision)
}

// look reads the forms under the lock, so that a slow reading cannot undo a later one.
func (p *preview) look() ([]exhibit, string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	forms, sum := p.forms(), sha256.New()
	for _, form := range forms {
		sum.Write([]byte(form.Name + "\x00"))
		sum.Write(form.JSON)
		sum.Write([]byte{0})
	}
	if revision := hex.EncodeToString(sum.Sum(nil)[:8]); revision != p.revision {
		exhibits := newExhibits(forms)
		for i, e := range exhibits {
			at := slices.IndexFunc(p.exhibits, func(old exhibit) bool { return old.Name == e.Name && old.form != nil })
			if e.form == nil && at >= 0 {
				exhibits[i].form = p.exhibits[at].form
				exhibits[i].LastValid = cmp.Or(p.exhibits[at].LastValid, p.exhibits[at].Text)
			}
		}
		p.exhibits, p.revision = exhibits, revision
	}
	return p.exhibits, p.revision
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
