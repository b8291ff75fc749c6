// Package web writes what a browser loads: the fragment for a chat host's
// widget, a page in one file, and a static site.
package web

import (
	"crypto/rand"
	"embed"
	"encoding/base64"
	"fmt"
	"html"
	"net/url"
	"regexp"
	"strings"
	"sync"

	"github.com/askform/askform/app"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

//go:embed dist/app.js dist/inbox.js dist/sources.sha256 dist/askform.js dist/askform.wasm.gz dist/gallery.js dist/inline.js dist/radios.js dist/inline.css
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

// Options adjust a fragment or a page. The zero value is ready to use.
type Options struct {
	// Assets is the URL of a folder that holds askform.js and its module, as
	// [Site] lays them out. With it a fragment is linked; without, inline. A
	// page holds its own assets, and ignores it.
	Assets string
	// InstanceID names this showing of the form, and keys its saved draft and
	// record. Leave it empty for a new one, so that the form opens fresh.
	InstanceID string
}

var instancePattern = lazyPattern(`^[A-Za-z][A-Za-z0-9_-]{0,63}$`)

func (o Options) instance() (string, error) {
	if o.InstanceID == "" {
		return "f" + strings.ToLower(rand.Text()[:7]), nil
	}
	if !instancePattern().MatchString(o.InstanceID) {
		return "", fmt.Errorf("instance id %q: use a letter, then up to 63 letters, digits, - or _", o.InstanceID)
	}
	return o.InstanceID, nil
}

// fallback shows until the script runs, and for good if it never does.
const fallback = "If no form shows, answer in the chat."

// Fragment returns the HTML to hand to a chat host, such as the widget_code of
// show_widget. It fails only on bad options.
//
// A linked fragment is the form's JSON and a script tag, and runs the validator
// in the page. An inline one needs no hosting and no WebAssembly; the browser
// checks only presence and number bounds, and the receiver the rest.
func Fragment(form *validator.Form, options Options) (string, error) {
	instance, err := options.instance()
	if err != nil {
		return "", err
	}
	if options.Assets == "" {
		return inlineFragment(form, instance), nil
	}
	script, err := scriptURL(options.Assets)
	if err != nil {
		return "", err
	}
	return element(form, fallback, attribute("data-instance", instance)) +
		`<script src="` + html.EscapeString(script) + `"></script>`, nil
}

// A bare "cdn.example.com/askform" would be taken for a path, and fail unseen.
var assetsPattern = lazyPattern(`^(?i:https?://[^/]|\.{0,2}/)`)

func scriptURL(assets string) (string, error) {
	u, err := url.Parse(assets)
	if err != nil || !assetsPattern().MatchString(assets) {
		return "", fmt.Errorf("assets URL %q: begin with https://, http://, / or ./", assets)
	}
	if !strings.HasSuffix(u.Path, "/"+scriptFile) {
		u = u.JoinPath(scriptFile)
	}
	return u.String(), nil
}

// element writes an <ask-form> for askform.js. The form travels in markup,
// because hosts differ in the order in which they run scripts.
func element(form *validator.Form, content string, attributes ...string) string {
	attributes = append(attributes, attribute("data-form", schema.FormatJSON(form.Definition().Source)))
	return "<ask-form " + strings.Join(attributes, " ") + ">" + content + "</ask-form>"
}

// preRendered is the content of an element that works before the module arrives.
func preRendered(form *validator.Form) string {
	return "<template>" + markup(app.PreRender(form)) + "</template>This form needs JavaScript."
}

// Element returns a pre-rendered <ask-form>, for a page that has askform.js or
// for [App]. It fails only on bad options.
func Element(form *validator.Form, options Options) (string, error) {
	instance, err := options.instance()
	if err != nil {
		return "", err
	}
	return element(form, preRendered(form), attribute("data-instance", instance)), nil
}

// Page returns a whole HTML document that needs no server and no network. The
// form works at once, and the module, which follows it in the file, takes over
// when it is ready. It fails only on bad options.
func Page(form *validator.Form, options Options) (string, error) {
	instance, err := options.instance()
	if err != nil {
		return "", err
	}
	return `<!doctype html><html lang="en"><meta charset="utf-8">` +
		`<meta name="viewport" content="width=device-width,initial-scale=1">` +
		`<title>` + html.EscapeString(form.Definition().Title) + `</title><link rel="icon" href="data:,">` +
		`<style>:root{color-scheme:light dark}main{max-width:720px;margin:24px auto}</style>` +
		`<main>` + element(form, preRendered(form), "data-autofocus", attribute("data-instance", instance)) + `</main>` +
		`<script>` + string(built(scriptFile)) + `</script>` +
		`<script type="application/gzip" data-askform-module>` + base64.StdEncoding.EncodeToString(built(moduleFile)) + `</script>` +
		"</html>", nil
}
