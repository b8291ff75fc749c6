package web

import (
	"bytes"
	"net/http"
	"path"
	"time"

	"github.com/askform/askform/internal/built"
	"github.com/askform/askform/internal/output"
)

// Assets serves askform.js and its module to any origin, under any folder, which
// then serves as [Options].Assets. A URL that names this build, as the script's
// for the module does, may be cached for good.
func Assets() http.Handler {
	files := map[string][]byte{output.ScriptFile: built.Script(), output.ModuleFile: built.Module()}
	types := map[string]string{output.ScriptFile: "text/javascript; charset=utf-8", output.ModuleFile: "application/gzip"}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := path.Base(r.URL.Path)
		if files[name] == nil {
			http.NotFound(w, r)
			return
		}
		h := w.Header()
		h.Set("Content-Type", types[name])
		h.Set("Access-Control-Allow-Origin", "*")
		h.Set("Cross-Origin-Resource-Policy", "cross-origin")
		h.Set("ETag", `"`+built.Build()+`"`)
		h.Set("Cache-Control", "no-cache")
		if r.URL.Query().Get("v") == built.Build() {
			h.Set("Cache-Control", "public, max-age=31536000, immutable")
		}
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(files[name]))
	})
}
