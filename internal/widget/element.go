package widget

import (
	"net/url"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/askform/askform/schema"
)

// element uses go-app's generic element throughout: each typed one would bring
// a hundred methods into the module.
func element(tag string, marks ...string) app.HTMLElem {
	e := app.Elem(tag)
	if len(marks) > 0 {
		e.Class(marks...)
	}
	return e
}

func input(kind string, marks ...string) app.HTMLElemSelfClosing {
	e := app.ElemSelfClosing("input")
	if kind != "text" {
		e.Attr("type", kind)
	}
	if len(marks) > 0 {
		e.Class(marks...)
	}
	return e
}

func button(label string, marks ...string) app.HTMLElem {
	return element("button", marks...).Body(text(label))
}

// literal percent-encodes an attribute's value, to carry it through go-app
// unharmed: the library trims values, prints "true" as a bare attribute, and
// quotes as Go does, not as HTML does. [PreRender] decodes every value, and so does
// the document that the script gives the module.
func literal(value string) string {
	if value == "true" || value == "false" {
		return strings.Replace(value, "e", "%65", 1)
	}
	return url.PathEscape(value)
}

// preRendering is set during [PreRender] in a browser, where one call runs at a time.
var preRendering bool

// text is the only way that text enters the tree. For [PreRender] it is encoded
// too, to tell its white space from go-app's indentation.
func text(s string) app.UI {
	if app.IsServer || preRendering {
		s = url.PathEscape(s)
	}
	return app.Text(s)
}

// data is JSON for an attribute, which the script reads.
func data(value any) string {
	return literal(schema.FormatJSON(value))
}
