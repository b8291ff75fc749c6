// Package web writes what a browser loads: the fragment for a chat host's
// widget, a page in one file, and the playground as a static site.
package web

import (
	"embed"
	"encoding/base64"
	"strings"

	"github.com/askform/askform/internal/built"
	"github.com/askform/askform/internal/output"
	"github.com/askform/askform/internal/sensitive"
	"github.com/askform/askform/validator"
)

//go:embed dist/app.js dist/inbox.js dist/build.txt dist/askform.js dist/askform.wasm.gz dist/inline.json inbox.html
//go:embed dist/askform-site.js dist/askform-site.css dist/gallery.js dist/chat.js chat.html
//go:embed third_party/codemirror/LICENSE
var embedded embed.FS

func init() {
	built.Provide(embedded)
}

// Widget returns the HTML to hand to a chat host, such as the widget_code of
// show_widget. It fails on bad options, and for a form that asks for a secret.
//
// A linked fragment is the form's JSON and two tags, and runs the validator in the
// page. It loads only this build's files, a page that holds it must be in Unicode,
// and a reply to a copy whose words were changed is refused. An inline one needs no
// hosting and no WebAssembly; it judges by rules that are compiled from the validator's.
func Widget(form *validator.Form, options Options) (string, error) {
	if err := sensitive.Refuse(form); err != nil {
		return "", err
	}
	shown, instance, err := options.apply(form)
	if err != nil {
		return "", err
	}
	if options.Assets == "" {
		return output.Inline(built.Manifest(), shown, instance, options.InstanceID != ""), nil
	}
	return output.Linked{
		Whole: form.Whole(), Shown: shown, Instance: instance, Assets: options.Assets, Files: built.Manifest().Assets,
	}.ForModel()
}

// Element returns a pre-rendered <ask-form>, for a page that has askform.js or
// for [App]. It fails only on bad options.
func Element(form *validator.Form, options Options) (string, error) {
	form, instance, err := options.apply(form)
	if err != nil {
		return "", err
	}
	return output.PreRendered(form, output.Attribute("data-instance-id", instance)), nil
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
	return output.PageStart(form, instance) + pageEnd(), nil
}

// pageEnd is the part of a page that is the same for every form.
func pageEnd() string {
	return strings.TrimPrefix(string(built.Script()), "\ufeff") + `</script>` +
		`<script type="application/gzip" data-askform-module>` + base64.StdEncoding.EncodeToString(built.Module()) +
		`</script></html>`
}
