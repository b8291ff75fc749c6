package page

import (
	"net/http"

	"github.com/askform/askform/internal/built/workers"
)

// workerPolicy takes the place of the page's own, since a worker is held to the policy that its script came with.
// So whatever a form's text makes a library do, it can load nothing and reach no server, not even this one.
const workerPolicy = "default-src 'none'"

func serveWorkers(mux *http.ServeMux) {
	for name := range workers.Libraries {
		mux.HandleFunc("GET /"+name, func(w http.ResponseWriter, _ *http.Request) {
			script, err := workers.Script(name)
			if err != nil {
				http.Error(w, err.Error(), http.StatusInternalServerError)
				return
			}
			w.Header().Set("Content-Type", "text/javascript; charset=utf-8")
			w.Header().Set("Content-Security-Policy", workerPolicy)
			_, _ = w.Write(script) // Without it, code is shown as plain text.
		})
	}
}
