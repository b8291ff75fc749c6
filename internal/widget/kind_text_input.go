package widget

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

func init() {
	looks["text_input"] = textInput
}

// textInput never sets maxlength, pattern or type=email: the browser's rules
// are not the validator's, and maxlength cuts pasted text without a word.
func textInput(v *questionView) app.UI {
	if strings.Contains(v.start.Text, "\n") { // A one-line field would drop the break.
		return textarea(v)
	}
	control := input("text", "af-field").Attr("value", literal(v.start.Text))
	if mode := map[string]string{"email": "email", "uri": "url"}[v.Question.Format]; mode != "" {
		control.Attr("inputmode", mode)
	}
	if v.Question.PathKind != "" {
		return v.path(control)
	}
	return v.field("af-text", asField(v, control))
}

// path is a field with a list of paths below it, which the script narrows and may add to.
func (v *questionView) path(control app.HTMLElemSelfClosing) app.UI {
	control.Attr("role", "combobox").Attr("aria-controls", v.id("l")).Attr("aria-autocomplete", "list").
		Attr("aria-expanded", literal("false")).Attr("autocomplete", "off").Attr("autocapitalize", "off").
		Attr("spellcheck", literal("false")).Attr("dir", "ltr")
	offers := make([]any, len(v.Question.PathOptions))
	for i, path := range v.Question.PathOptions {
		offers[i] = path
	}
	list := element("div", "af-while-open").Attr("id", v.id("l")).Attr("role", "listbox").Attr("dir", "ltr").
		Attr("hidden", true).Attr("aria-label", literal(v.Say("widget.paths"))).Attr("data-af-path", data(offers))
	return v.field("af-text", asField(v, control), list)
}
