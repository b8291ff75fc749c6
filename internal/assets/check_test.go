package assets_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"testing"
	"time"

	"github.com/askform/askform/internal/assets"
	"github.com/askform/askform/internal/built"
	"github.com/askform/askform/web"
)

func packed(content []byte) []byte {
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, gzip.NoCompression)
	_, _ = w.Write(content)
	_ = w.Close()
	return out.Bytes()
}

func TestCheckNamesWhatIsWrong(t *testing.T) {
	const script, module, cors = "askform.js", "askform.wasm.gz", "Access-Control-Allow-Origin"
	type response = httptest.ResponseRecorder
	header := func(name string, values ...string) func(*response) {
		return func(r *response) { r.Header()[name] = values }
	}
	body := func(content []byte) func(*response) {
		return func(r *response) { r.Body = bytes.NewBuffer(content) }
	}
	reader, _ := gzip.NewReader(bytes.NewReader(built.Module()))
	wasm, _ := io.ReadAll(reader)

	for name, c := range map[string]struct {
		file  string
		spoil func(*response)
		want  string
	}{
		"as it is": {},
		"packed in transit": {module, func(r *response) {
			r.Body = bytes.NewBuffer(packed(r.Body.Bytes()))
			r.Header().Set("Content-Encoding", "gzip")
		}, ""},
		"a module of any type": {module, header("Content-Type", "application/octet-stream"), ""},
		"missing":              {module, func(r *response) { r.Code = 404 }, "gave status 404 Not Found"},
		"moved": {script, func(r *response) {
			r.Code = 302
			r.Header().Set("Location", "/v2/askform.js")
		}, `redirects to "/v2/askform.js" (status 302)`},
		"a changed script":    {script, func(r *response) { r.Body.WriteString(";") }, "has other bytes"},
		"another module":      {module, body(packed([]byte("\x00asm"))), "from another version"},
		"a page":              {script, body([]byte("<!doctype html><p>Sign in")), "it is an HTML page"},
		"in LFS":              {module, body([]byte("version https://git-lfs.github.com/spec/v1")), "Git LFS pointer"},
		"sent as an encoding": {module, header("Content-Encoding", "gzip"), ""},
		"packed anew":         {module, body(packed(wasm)), "is re-encoded by the server, which"},
		"an unasked encoding": {script, header("Content-Encoding", "br"), `Content-Encoding "br"`},
		"as plain text":       {script, header("Content-Type", "text/plain"), `has the content type "text/plain"`},
		"no CORS":             {module, header(cors), "lacks the CORS header " + cors},
		"CORS for one site":   {script, header(cors, "https://example.com"), "needs a single *"},
		"CORS twice":          {script, header(cors, "*", "*"), `"*, *", and needs a single *`},
	} {
		files := web.Assets()
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
			r := httptest.NewRecorder()
			files.ServeHTTP(r, req)
			r.Header().Del("Content-Length")
			if path.Base(req.URL.Path) == c.file {
				c.spoil(r)
			}
			for name, values := range r.Header() {
				w.Header()[name] = values
			}
			w.WriteHeader(r.Code)
			_, _ = w.Write(r.Body.Bytes())
		}))
		err := assets.Check(t.Context(), http.Client{}, server.URL+"/v1")
		server.Close()
		switch {
		case c.want == "" && err == nil:
		case c.want == "" || err == nil, !strings.HasPrefix(err.Error(), c.file+" "),
			!strings.Contains(err.Error(), c.want), strings.Contains(err.Error(), "\n"):
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestCheckGivesUp(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.URL.Path, "/midway") {
			_ = http.NewResponseController(w).Flush()
		}
		<-r.Context().Done()
	}))
	defer server.Close()
	for _, folder := range []string{"/silent", "/midway"} {
		err := assets.Check(t.Context(), http.Client{Timeout: 50 * time.Millisecond}, server.URL+folder)
		if err == nil || err.Error() != "askform.js timed out: it had not arrived after 50ms" {
			t.Errorf("%s: got %v", folder, err)
		}
	}
}

func TestFolder(t *testing.T) {
	for given, want := range map[string]string{
		" https://example.com/a/ ":         "https://example.com/a",
		"https://example.com/a/askform.js": "https://example.com/a",
		"https://example.com/r@v1.0.0/a b": "https://example.com/r@v1.0.0/a%20b",
		"example.com/a":                    "",
		"/a":                               "",
		"file:///a":                        "",
		"https://ann:secret@example.com":   "",
		"https://example.com/a?token=1":    "",
	} {
		if got, err := assets.Folder(given); got != want || (err == nil) == (want == "") {
			t.Errorf("%q: got %q, %v", given, got, err)
		}
	}
}

func TestCautionIsForEveryOtherOrigin(t *testing.T) {
	for folder, allowed := range map[string]bool{
		"https://cdn.jsdelivr.net/gh/a/b@v1": true,
		"https://UNPKG.com:443/a@1":          true,
		"http://unpkg.com/a@1":               false,
		"https://unpkg.com.example.com":      false,
	} {
		if got := assets.Caution(folder); (got == "") != allowed {
			t.Errorf("%s: got %q", folder, got)
		}
	}
}
