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
	"unicode"

	"github.com/askform/askform/internal/built"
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

// Each size is held to a ceiling just above it, so that it cannot grow unnoticed.
func TestSizes(t *testing.T) {
	within := func(what string, size, ceiling int) {
		t.Logf("%s: %d bytes of %d", what, size, ceiling)
		if size > ceiling {
			t.Errorf("%s has grown too large", what)
		}
	}
	for name, ceiling := range map[string]int{
		"decision": 10_600, "pushback": 11_600, "progress": 11_600, "intake": 19_300, "everything": 29_000,
	} {
		within("inline "+name, len(fragment(t, name, web.Options{})), ceiling)
	}
	linked := fragment(t, "decision", web.Options{Assets: "https://cdn.example.com/npm/askform@1.0.0/dist"})
	within("linked decision", len(linked), len(schema.FormatJSON(example(t, "decision").Definition().Source))+450)

	files, err := web.Site(nil)
	if err != nil {
		t.Fatal(err)
	}
	within("module", len(files["askform.wasm.gz"]), 3_050_000)
}

// Only ASCII reads the same in every charset.
func TestWhatGoesIntoAPageIsASCII(t *testing.T) {
	const text = `Zürich 東京 😀 \u009b`
	form, err := validator.Compile([]byte(`{"title": "` + text + `", "lang": "ru", "fields": [{"id": "` + text + `",
		"type": "number", "text": "Q"}, {"id": "d", "type": "date", "text": "Q", "content": "**` + text + `**"}]}`))
	if err != nil {
		t.Fatal(err)
	}
	check := func(what, code string, err error) {
		if at := strings.IndexFunc(code, func(r rune) bool { return r > unicode.MaxASCII }); err != nil || at >= 0 {
			t.Errorf("%s: %v, %.40q", what, err, code[max(0, at):])
		}
	}
	for what, write := range map[string]func(*validator.Form, web.Options) (string, error){
		"inline fragment": web.Widget, "element": web.Element, "page": web.Page,
	} {
		code, err := write(form, web.Options{})
		check(what, code, err)
	}
	for _, name := range []string{"askform.js", "npm.js", "app.js", "inline.json"} {
		code, err := os.ReadFile("dist/" + name)
		check(name, strings.TrimPrefix(string(code), "\ufeff"), err)
	}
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
		"./a":                                 "a/askform.js",
	} {
		folder, _, _ := strings.Cut(want, "askform.js")
		preload := `<link rel=preload as=fetch crossorigin href="` + folder + "askform.wasm.gz?v=" + built.Build() + `">`
		html := fragment(t, "decision", web.Options{Assets: assets})
		if !strings.HasPrefix(html, preload) || !strings.Contains(html, `<script src="`+want+`" integrity=sha256-`) {
			t.Errorf("%s: got %s", assets, html)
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
	// The tags before and after the element load the module and the script, and differ with each build.
	fmt.Println(html[strings.Index(html, "<ask-form"):strings.Index(html, "<script")])
	// Output: <ask-form data-instance-id=release-1 data-form='{"title":"Release","fields":[{"id":"go","type":"boolean","text":"Ship it?"}]}'>If no form shows, reply "askform inline".</ask-form>
}
