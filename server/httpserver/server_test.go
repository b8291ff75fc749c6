package httpserver_test

import (
	"bytes"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/askform/askform/internal/built"
	"github.com/askform/askform/server/httpserver"
)

const form = `{"title":"T","fields":[{"id":"a","type":"single_select","text":"Q","options":["p","q"]}]}`

// send takes headers as "Name: value".
func send(t *testing.T, options httpserver.Options, route, body string, headers ...string) *httptest.ResponseRecorder {
	t.Helper()
	handler, err := httpserver.New(options)
	if err != nil {
		t.Fatal(err)
	}
	method, path, _ := strings.Cut(route, " ")
	// Behind a plain reader, the body has no stated length.
	r := httptest.NewRequestWithContext(t.Context(), method, "http://localhost:8080"+path, io.MultiReader(strings.NewReader(strings.ReplaceAll(body, "FORM", form))))
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		if r.Header.Set(name, value); name == "Host" {
			r.Host = value
		}
	}
	w := httptest.NewRecorder()
	handler.ServeHTTP(w, r)
	return w
}

func TestRoutes(t *testing.T) {
	huge := `{"form":"` + strings.Repeat("x", 4<<20) + `"}`
	for _, c := range []struct {
		route, body string
		status      int
		want        string
	}{
		{"POST /v1/validate", `{"form":FORM}`, 200, `{"success":true,"status":"valid"}`},
		{"POST /v1/validate", "\ufeff" + `{"form":FORM,"answers":{"a":"P"}}`, 200, `"responses":{"a":"p"}`},
		{"POST /v1/validate", `{"form":FORM,"reply":"2","from":"text"}`, 200, `"responses":{"a":"q"}`},
		{"POST /v1/validate", `{"form":FORM,"reply":{"action":"decline"},"from":"elicit"}`, 200, `"declined"`},
		{"POST /v1/validate", `{"form":FORM,"reply":null}`, 200, `"unanswered"`},
		{"POST /v1/validate", `{"form":FORM,"reply":""}`, 200, `"unanswered"`},
		{"POST /v1/validate", `{"form":FORM,"answers":{"a":"p","a":"q"}}`, 200, `"repeated_key"`},
		{"POST /v1/validate", `{"form":{"title":"T"}}`, 200, `"stage":"definition"`},
		{"POST /v1/validate", `{"form":FORM,"answer":{"a":"p"}}`, 400, `is not an argument`},
		{"POST /v1/validate", `{"form":FORM,"reply":"1","reply":"2"}`, 400, `more than once`},
		{"POST /v1/validate", `{"form":FORM,"reply":"1","from":"fax"}`, 400, `must be one of`},
		{"POST /v1/validate", `{"form":FORM} x`, 400, `line 1, column`},
		{"POST /v1/validate", `{}`, 400, `is required`},
		{"POST /v1/validate", `[]`, 400, `expected a JSON object`},
		{"POST /v1/validate", huge, 413, `"too_large"`},
		{"POST /mcp", huge, 413, `"too_large"`},
		{"GET /v1/validate", ``, 405, `use POST`},
		{"POST /v1/render", `{"form":FORM,"to":"text"}`, 200, "( ) 1. p"},
		{"POST /v1/render", `{"form":FORM,"to":"elicit","protocol":"2025-06-18"}`, 200, `"enumNames"`},
		{"POST /v1/render", `{"form":FORM,"assets":"https://example.com"}`, 200, `https://example.com/askform.js`},
		{"POST /v1/render", `{"form":FORM,"answers":{"a":"p"}}`, 204, ``},
		{"POST /v1/render", `{"form":FORM,"to":"pdf"}`, 400, `must be one of`},
		{"POST /v1/render", `{"form":{},"to":"text"}`, 200, `"stage":"definition"`},
		{"GET /healthz", ``, 200, `ok`},
		{"GET /nothing", ``, 404, ``},
	} {
		if w := send(t, httpserver.Options{}, c.route, c.body); w.Code != c.status || !strings.Contains(w.Body.String(), c.want) {
			t.Errorf("%s %.80s: got %d %.200s", c.route, c.body, w.Code, w.Body)
		}
	}
}

func TestGuards(t *testing.T) {
	const token = "Authorization: Bearer open"
	options := httpserver.Options{Token: "open", AllowHosts: []string{"Forms.example.com"}, AllowOrigins: []string{"https://app.example.com/"}}
	for _, c := range []struct {
		route   string
		headers []string
		status  int
	}{
		{"POST /v1/validate", []string{token}, 200},
		{"POST /v1/validate", nil, 401},
		{"POST /v1/render", []string{"Authorization: Bearer ope"}, 401},
		{"POST /mcp", nil, 401},
		{"GET /healthz", nil, 200},
		{"GET /askform.js", []string{"Origin: https://other.example"}, 200},
		{"POST /v1/validate", []string{token, "Host: forms.example.com:443"}, 200},
		{"POST /v1/validate", []string{token, "Host: [::1]:80"}, 200},
		{"POST /v1/validate", []string{token, "Host: localhost.other.example"}, 403},
		{"POST /v1/validate", []string{token, "Origin: http://localhost:8080"}, 200},
		{"POST /v1/validate", []string{token, "Origin: https://app.example.com"}, 200},
		{"OPTIONS /mcp", []string{"Origin: https://app.example.com"}, 204},
		{"POST /mcp", []string{token, "Origin: http://localhost:9"}, 403},
		{"POST /v1/validate", []string{token, "Origin: null"}, 403},
	} {
		if w := send(t, options, c.route, `{"form":FORM}`, c.headers...); w.Code != c.status {
			t.Errorf("%s %v: got %d", c.route, c.headers, w.Code)
		}
	}
	for _, bad := range []httpserver.Options{{AllowHosts: []string{"https://a.example"}}, {AllowOrigins: []string{"a.example"}}, {Assets: "a.example"}} {
		if _, err := httpserver.New(bad); err == nil {
			t.Errorf("%+v was taken", bad)
		}
	}
}

func TestOnlyAVersionedAssetIsCachedForGood(t *testing.T) {
	for query, lasting := range map[string]bool{"": false, "?v=old": false, "?v=" + built.Build(): true} {
		h := send(t, httpserver.Options{}, "GET /askform.wasm.gz"+query, "").Header()
		if strings.Contains(h.Get("Cache-Control"), "immutable") != lasting || h.Get("Access-Control-Allow-Origin") != "*" {
			t.Errorf("%q: %v", query, h)
		}
		if w := send(t, httpserver.Options{}, "GET /askform.wasm.gz"+query, "", "If-None-Match: "+h.Get("ETag")); w.Code != http.StatusNotModified {
			t.Errorf("%q: got %d", query, w.Code)
		}
	}
}

func TestTheLogHoldsNoAnswer(t *testing.T) {
	var log bytes.Buffer
	send(t, httpserver.Options{Logger: slog.New(slog.NewTextHandler(&log, nil))}, "POST /v1/validate?private", `{"form":FORM,"reply":"private"}`)
	if !strings.Contains(log.String(), "route=/v1/validate status=200") || strings.Contains(log.String(), "private") {
		t.Error(log.String())
	}
}
