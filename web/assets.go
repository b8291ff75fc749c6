package web

import (
	"bytes"
	"net/http"
	"path"
	"strings"
	"time"
)

// Version is that of this release: of the module, the command and the npm package.
const Version = "0.1.0"

// Build names this build of the scripts and the module. A script works only with
// the module that it was built for.
func Build() string {
	return strings.TrimSpace(string(built("build.txt")))
}

// Module returns the gzipped WebAssembly module.
func Module() []byte {
	return built(moduleFile)
}

// Assets serves askform.js and its module to any origin, under any folder, which
// then serves as [Options].Assets. A URL with ?v= and the [Build] may be cached for good.
func Assets() http.Handler {
	files := map[string][]byte{scriptFile: built(scriptFile), moduleFile: Module()}
	types := map[string]string{scriptFile: "text/javascript; charset=utf-8", moduleFile: "application/gzip"}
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
		h.Set("ETag", `"`+Build()+`"`)
		if h.Set("Cache-Control", "no-cache"); r.URL.Query().Get("v") == Build() {
			h.Set("Cache-Control", "public, max-age=31536000, immutable")
		}
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(files[name]))
	})
}
