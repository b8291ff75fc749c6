package web

import (
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"html/template"
	"regexp"
	"strings"

	"github.com/askform/askform/internal/output"
	"github.com/askform/askform/internal/words"
)

//go:embed inbox.html
var inboxHTML string

func inboxPage(lang *words.Language) string {
	code := regexp.MustCompile("`([^`]*)`")
	say := func(key string) template.HTML {
		return template.HTML(code.ReplaceAllString(template.HTMLEscapeString(lang.Say(key)), "<code>$1</code>"))
	}
	var page strings.Builder
	if err := template.Must(template.New("inbox").Funcs(template.FuncMap{"say": say}).Parse(inboxHTML)).Execute(&page, template.HTMLAttr(output.LanguageOf(lang))); err != nil {
		panic(err) // The template is this package's own.
	}
	return page.String()
}

// Inbox returns the document of the inbox's page, and the Content-Security-Policy
// to send with it. It works only with the routes of package inbox.
func Inbox() (document, policy string) {
	return InboxIn("")
}

// InboxIn is [Inbox] for a browser that sends the given Accept-Language.
func InboxIn(acceptLanguage string) (document, policy string) {
	script := built("inbox.js")
	sum := sha256.Sum256(script)
	return strings.Replace(inboxPage(words.Preferred(acceptLanguage)), "<script>", "<script>"+string(script), 1),
		"default-src 'none'; script-src 'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "' 'wasm-unsafe-eval'; " +
			"style-src 'unsafe-inline'; img-src data:; connect-src 'self'; worker-src 'self'; " +
			"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
}
