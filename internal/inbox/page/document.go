package page

import (
	"crypto/sha256"
	"encoding/base64"
	"html/template"
	"regexp"
	"strings"

	"github.com/askform/askform/internal/built"
	"github.com/askform/askform/internal/output"
	"github.com/askform/askform/internal/words"
)

func markupIn(lang *words.Language) string {
	code := regexp.MustCompile("`([^`]*)`")
	say := func(key string) template.HTML {
		return template.HTML(code.ReplaceAllString(template.HTMLEscapeString(lang.Say(key)), "<code>$1</code>"))
	}
	source := string(built.File("inbox.html"))
	parsed := template.Must(template.New("inbox").Funcs(template.FuncMap{"say": say}).Parse(source))
	var page strings.Builder
	if err := parsed.Execute(&page, template.HTMLAttr(output.LanguageOf(lang))); err != nil {
		panic(err) // The template is askform's own.
	}
	return page.String()
}

// document returns the inbox's page for a browser that sends the given Accept-Language, and
// the Content-Security-Policy to send with it, which is the same in every language.
func document(acceptLanguage string) (html, policy string) {
	script := built.File("dist/inbox.js")
	sum := sha256.Sum256(script)
	html = strings.Replace(markupIn(words.Preferred(acceptLanguage)), "<script>", "<script>"+string(script), 1)
	return html, "default-src 'none'; " +
		"script-src 'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "' 'wasm-unsafe-eval'; " +
		"style-src 'unsafe-inline'; img-src data:; connect-src 'self'; worker-src 'self'; " +
		"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
}
