// Package output writes a form's HTML: a fragment, an element or a page. It holds no
// built file, so the playground can run it in the module and give what the command gives.
package output

import (
	"cmp"
	"fmt"
	"html"
	"net/url"
	"regexp"
	"strings"
	"sync"

	"github.com/askform/askform/internal/printable"
	"github.com/askform/askform/internal/widget"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// The names of the two files in an assets folder.
const (
	ScriptFile = "askform.js"
	ModuleFile = "askform.wasm.gz"
)

// ScriptTag loads a script.
func ScriptTag(address string) string {
	return `<script src=` + quotedURL(address) + `></script>`
}

func quotedURL(address string) string {
	return `"` + strings.ReplaceAll(escape(address), `"`, "&#34;") + `"`
}

// PreRendered writes an element that works before the module arrives. The form travels in
// markup, because hosts differ in the order in which they run scripts.
func PreRendered(form *validator.Form, attributes ...string) string {
	card, _ := template(markup(widget.PreRender(form))) // askform.js fills it if need be.
	attributes = append(attributes, Attribute("data-form", schema.FormatJSON(form.Definition().Source)))
	notice := escape(words.In(form.Whole().Lang).Say("widget.no_script"))
	return "<ask-form " + strings.Join(attributes, " ") + ">" + card + notice + "</ask-form>"
}

// LanguageOf gives the attributes of a document in a language.
func LanguageOf(lang *words.Language) string {
	attributes := `lang="` + html.EscapeString(cmp.Or(lang.Tag, "en")) + `"`
	if lang.RightToLeft {
		attributes += ` dir="rtl"`
	}
	return attributes
}

// pageWidth leaves room for code, and for options side by side.
func pageWidth(form *schema.Form) string {
	if form.Contents() != nil {
		return "1100px"
	}
	return "720px"
}

// PageStart writes all of a page that depends on its form. It ends inside a script
// element, where the text of askform.js is to follow.
func PageStart(form *validator.Form, instance string) string {
	title := printable.Replace(form.Definition().Title, func(rune) string { return " " })
	return `<!doctype html><html ` + LanguageOf(words.In(form.Whole().Lang)) + `><meta charset="utf-8">` +
		`<meta name="viewport" content="width=device-width,initial-scale=1">` +
		`<title>` + escape(title) + `</title><link rel="icon" href="data:,">` +
		`<style>:root{color-scheme:light dark}main{max-width:` + pageWidth(form.Definition()) + `;margin:24px auto}</style>` +
		`<main>` + PreRendered(form, "data-autofocus", Attribute("data-instance-id", instance)) + `</main>` +
		`<script>`
}

// A bare "cdn.example.com/askform" would be taken for a path, and fail unseen.
var assetsPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?i:https?://[^/]|\.{0,2}/)`)
})

// ScriptURL gives the address of the script in an assets folder.
func ScriptURL(assets string) (string, error) {
	u, err := url.Parse(assets)
	if err != nil || !assetsPattern().MatchString(assets) {
		return "", fmt.Errorf("assets URL %q: begin with https://, http://, / or ./", assets)
	}
	if !strings.HasSuffix(u.Path, "/"+ScriptFile) {
		u = u.JoinPath(ScriptFile)
	}
	return u.String(), nil
}
