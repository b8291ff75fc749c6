// Package web writes what a browser loads: the fragment for a chat host's
// widget, a page in one file, and the playground as a static site.
package web

import (
	"cmp"
	"embed"
	"encoding/base64"
	"html"
	"regexp"
	"strings"
	"sync"

	"github.com/askform/askform/app"
	"github.com/askform/askform/internal/controls"
	"github.com/askform/askform/internal/sensitive"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

//go:embed dist/app.js dist/inbox.js dist/build.txt dist/askform.js dist/askform.wasm.gz dist/askform-site.js dist/askform-site.css dist/inline.json
var dist embed.FS

const (
	scriptFile = "askform.js"
	moduleFile = "askform.wasm.gz"
)

// built returns a file that the embed directive guarantees.
func built(name string) []byte {
	content, err := dist.ReadFile("dist/" + name)
	if err != nil {
		panic(err)
	}
	return content
}

// lazyPattern keeps the compiling from the start of commands that render nothing.
func lazyPattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// Widget returns the HTML to hand to a chat host, such as the widget_code of
// show_widget. It fails on bad options, and for a form that asks for a secret.
//
// A linked fragment is the form's JSON and a script tag, and runs the validator
// in the page. An inline one needs no hosting and no WebAssembly; it judges by
// rules that are compiled from the validator's.
func Widget(form *validator.Form, options Options) (string, error) {
	if err := sensitive.Refuse(form); err != nil {
		return "", err
	}
	form, instance, err := options.apply(form)
	if err != nil {
		return "", err
	}
	if options.Assets == "" {
		return inlineFragment(form, instance, options.InstanceID != ""), nil
	}
	script, err := scriptURL(options.Assets)
	if err != nil {
		return "", err
	}
	return element(form, escaper.Replace(words.In(form.Whole().Lang).Say("widget.no_form")), attribute("data-instance-id", instance)) +
		`<script src="` + html.EscapeString(script) + `"></script>`, nil
}

// element writes an <ask-form> for askform.js. The form travels in markup,
// because hosts differ in the order in which they run scripts.
func element(form *validator.Form, content string, attributes ...string) string {
	attributes = append(attributes, attribute("data-form", schema.FormatJSON(form.Definition().Source)))
	return "<ask-form " + strings.Join(attributes, " ") + ">" + content + "</ask-form>"
}

// preRendered is the content of an element that works before the module arrives.
func preRendered(form *validator.Form) string {
	return withTemplate(form, markup(app.PreRender(form)))
}

func withTemplate(form *validator.Form, card string) string {
	return "<template>" + card + "</template>" + escaper.Replace(words.In(form.Whole().Lang).Say("widget.no_script"))
}

// Element returns a pre-rendered <ask-form>, for a page that has askform.js or
// for [App]. It fails only on bad options.
func Element(form *validator.Form, options Options) (string, error) {
	form, instance, err := options.apply(form)
	if err != nil {
		return "", err
	}
	return element(form, preRendered(form), attribute("data-instance-id", instance)), nil
}

// languageOf gives the attributes of a document in a language.
func languageOf(lang *words.Language) string {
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

// Page returns a whole HTML document that needs no server and no network. The
// form works at once, and the module, which follows it in the file, takes over
// when it is ready. It fails as [Widget] does.
func Page(form *validator.Form, options Options) (string, error) {
	if err := sensitive.Refuse(form); err != nil {
		return "", err
	}
	form, instance, err := options.apply(form)
	if err != nil {
		return "", err
	}
	card, fill := printable(markup(app.PreRender(form)), "ask-form>template")
	title := controls.Replace(form.Definition().Title, func(rune) string { return " " })
	return `<!doctype html><html ` + languageOf(words.In(form.Whole().Lang)) + `><meta charset="utf-8">` +
		`<meta name="viewport" content="width=device-width,initial-scale=1">` +
		`<title>` + html.EscapeString(title) + `</title><link rel="icon" href="data:,">` +
		`<style>:root{color-scheme:light dark}main{max-width:` + pageWidth(form.Definition()) + `;margin:24px auto}</style>` +
		`<main>` + element(form, withTemplate(form, card), "data-autofocus", attribute("data-instance-id", instance)) + `</main>` +
		`<script>` + fill + string(built(scriptFile)) + `</script>` +
		`<script type="application/gzip" data-askform-module>` + base64.StdEncoding.EncodeToString(built(moduleFile)) + `</script>` +
		"</html>", nil
}
