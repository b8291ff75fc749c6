package web_test

import (
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
	"github.com/askform/askform/web"
)

func example(t *testing.T, name string) *validator.Form {
	t.Helper()
	data, err := os.ReadFile("../schema/examples/" + name + ".json")
	if err != nil {
		t.Fatal(err)
	}
	form, err := validator.Compile(data)
	if err != nil {
		t.Fatal(err)
	}
	return form
}

func fragment(t *testing.T, name string, options web.Options) string {
	t.Helper()
	html, err := web.Widget(example(t, name), options)
	if err != nil {
		t.Fatal(err)
	}
	return html
}

// The budgets, and why some are missed, are in docs/performance.md. A size that misses
// its budget is held to a ceiling, so that it cannot grow unnoticed.
func TestSizes(t *testing.T) {
	ceilings := map[string]int{"inline decision": 9_750, "inline pushback": 10_800, "inline intake": 15_300, "inline everything": 25_000, "module": 2_850_000}
	within := func(what string, size, budget int) {
		t.Logf("%s: %d bytes of %d", what, size, budget)
		if size > max(budget, ceilings[what]) {
			t.Errorf("%s has grown too large", what)
		}
	}
	for name, budget := range map[string]int{"decision": 7000, "pushback": 9650, "progress": 11600, "intake": 10600, "everything": 24800} {
		within("inline "+name, len(fragment(t, name, web.Options{})), budget)
	}
	linked := fragment(t, "decision", web.Options{Assets: "https://cdn.example.com/npm/askform@1.0.0/dist"})
	within("linked decision", len(linked), len(schema.FormatJSON(example(t, "decision").Definition().Source))+300)

	files, err := web.Site(nil)
	if err != nil {
		t.Fatal(err)
	}
	within("module", len(files["askform.wasm.gz"]), 2_000_000)
}

func TestOnlyTheInstanceDiffersBetweenRenders(t *testing.T) {
	pinned := web.Options{InstanceID: "first"}
	if a, b := fragment(t, "everything", pinned), fragment(t, "everything", pinned); a != b {
		t.Error("one instance was rendered in two ways")
	}
	if a, b := fragment(t, "decision", web.Options{}), fragment(t, "decision", web.Options{}); a == b {
		t.Error("two renders share an instance")
	}
}

func TestOptions(t *testing.T) {
	for assets, want := range map[string]string{
		"https://cdn.example.com":             "https://cdn.example.com/askform.js",
		"https://cdn.example.com/a/":          "https://cdn.example.com/a/askform.js",
		"http://localhost:1/a/askform.js?v=1": "http://localhost:1/a/askform.js?v=1",
		`/static/"x"`:                         "/static/%22x%22/askform.js",
	} {
		if html := fragment(t, "decision", web.Options{Assets: assets}); !strings.HasSuffix(html, `<script src="`+want+`"></script>`) {
			t.Errorf("%s: got %s", assets, html[strings.LastIndex(html, "<script"):])
		}
	}
	for _, bad := range []web.Options{
		{Assets: "javascript:alert(1)"}, {Assets: "localhost:8080"}, {Assets: "cdn.example.com/askform"}, {InstanceID: `a"b`}, {InstanceID: "1a"},
	} {
		if _, err := web.Widget(example(t, "decision"), bad); err == nil {
			t.Errorf("%+v was accepted", bad)
		}
	}
}

func TestPreviewSharesAssetsButNotForms(t *testing.T) {
	server := httptest.NewServer(web.Preview(schema.Examples))
	defer server.Close()
	for _, c := range []struct{ path, host, want string }{
		{"/", "", "200 "},
		{"/askform.js", "", "200 *"},
		{"/askform.wasm.gz?v=1", "localhost:80", "200 *"},
		{"/missing", "", "404 "},
		{"/", "rebound.example", "403 "},
	} {
		request, _ := http.NewRequest(http.MethodGet, server.URL+c.path, nil)
		request.Host = c.host
		response, err := server.Client().Do(request)
		if err != nil {
			t.Fatal(err)
		}
		_, _ = io.Copy(io.Discard, response.Body)
		_ = response.Body.Close()
		if got := fmt.Sprint(response.StatusCode, " ", response.Header.Get("Access-Control-Allow-Origin")); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func ExampleWidget() {
	form, err := validator.Compile([]byte(`{"title": "Release", "fields": [{"id": "go", "type": "boolean", "text": "Ship it?"}]}`))
	if err != nil {
		log.Fatal(err)
	}
	html, err := web.Widget(form, web.Options{Assets: "https://cdn.example.com/askform", InstanceID: "release-1"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(html)
	// Output: <ask-form data-instance-id=release-1 data-form='{"title":"Release","fields":[{"id":"go","type":"boolean","text":"Ship it?"}]}'>If no form shows, answer in the chat.</ask-form><script src="https://cdn.example.com/askform/askform.js"></script>
}
