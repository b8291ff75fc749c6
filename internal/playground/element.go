package playground

import (
	"bytes"
	"encoding/json"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

func element(tag, class string, body ...app.UI) app.HTMLElem {
	return app.Elem(tag).Attr("class", class).Body(body...)
}

// words is an element that holds only text, or nil if there is none.
func words(tag, class, text string) app.UI {
	if text == "" {
		return nil
	}
	return element(tag, class, app.Text(text))
}

func block(text string) app.UI {
	return words("pre", "", text)
}

// indented takes JSON that askform wrote, so it cannot fail.
func indented(compact string) string {
	var text bytes.Buffer
	_ = json.Indent(&text, []byte(compact), "", "  ")
	return text.String()
}
