// Package httpserver serves askform over HTTP: MCP, validation, rendering and the
// widget's assets. It keeps no state, so any number can share a load balancer.
package httpserver

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/askform/askform/internal/toolcall"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/server/mcpserver"
	"github.com/askform/askform/web"
)

// Options adjust a handler. The zero value serves programs on the same machine.
type Options struct {
	// Assets is as in [web.Options]. With it, fragments are linked.
	Assets string
	// Token, if set, must come as a bearer token with all but the assets and /healthz.
	Token string
	// AllowHosts are the names that a request may be addressed to, besides localhost and
	// IP addresses, which no other site can make its own.
	AllowHosts []string
	// AllowOrigins are the other sites whose pages may call, such as https://example.com.
	AllowOrigins []string
	// Logger gets a line for each request, with nothing of its body. Nil is none.
	Logger *slog.Logger
}

// New returns the handler for /mcp, /v1/validate, /v1/render, /healthz and the
// assets. Time-outs are for its [http.Server] to set. It fails only on bad options.
func New(options Options) (http.Handler, error) {
	guard, err := newGuard(options)
	if err != nil {
		return nil, err
	}
	tools, err := mcpserver.New(mcpserver.Options{Assets: options.Assets})
	if err != nil {
		return nil, err
	}
	tools.AddReceivingMiddleware(endWithRequest)
	sameForAll := func(*http.Request) *mcp.Server { return tools }
	streamable := mcp.NewStreamableHTTPHandler(sameForAll, &mcp.StreamableHTTPOptions{
		Stateless: true, JSONResponse: true, MaxRequestBodyBytes: schema.MaxBytes,
		DisableLocalhostProtection: true, // The guard does it, and knows of Hosts.
	})
	api := api{forms: toolcall.NewForms(), assets: options.Assets}
	assets := web.Assets()

	mux := http.NewServeMux()
	mux.Handle("/mcp", guard.private(rememberApps(carryRequest(streamable))))
	mux.Handle("/v1/validate", guard.private(post(api.validate)))
	mux.Handle("/v1/render", guard.private(post(api.render)))
	mux.Handle("GET /askform.js", assets)
	mux.Handle("GET /askform.wasm.gz", assets)
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		write(w, http.StatusOK, "text/plain; charset=utf-8", []byte("ok"))
	})
	return logged(cmp.Or(options.Logger, slog.New(slog.DiscardHandler)), guard.addressed(mux)), nil
}

// rememberApps hands a client that declares MCP Apps the session id which says so.
func rememberApps(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, ok := readBody(w, r)
		if !ok {
			return
		}
		if declaresApps(body) {
			w.Header().Set(toolcall.SessionHeader, toolcall.AppsSession+rand.Text())
		}
		r.Body = io.NopCloser(bytes.NewReader(body))
		next.ServeHTTP(w, r)
	})
}

func declaresApps(body []byte) bool {
	var message struct {
		Method string
		Params struct{ Capabilities mcp.ClientCapabilities }
	}
	err := json.Unmarshal(body, &message)
	return err == nil && message.Method == "initialize" && toolcall.ShowsApp(message.Params.Capabilities.Extensions)
}

// logged names the route and not the URL, which is the caller's own text.
func logged(logger *slog.Logger, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		start, recorder := time.Now(), &statusRecorder{ResponseWriter: w, status: http.StatusOK}
		next.ServeHTTP(recorder, r)
		logger.LogAttrs(r.Context(), slog.LevelInfo, "request",
			slog.String("method", r.Method), slog.String("route", r.Pattern),
			slog.Int("status", recorder.status), slog.Duration("took", time.Since(start)))
	})
}

type statusRecorder struct {
	http.ResponseWriter
	status int
}

func (r *statusRecorder) WriteHeader(status int) {
	r.status = status
	r.ResponseWriter.WriteHeader(status)
}

// Unwrap lets [http.ResponseController] flush.
func (r *statusRecorder) Unwrap() http.ResponseWriter {
	return r.ResponseWriter
}
