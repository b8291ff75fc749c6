package playground

import (
	"encoding/json"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/askform/askform/validator"
)

// outcome is what an agent would get from one tab, and the verdict on it.
type outcome struct {
	Title, Sent string // empty for typed text, which is in sight
	Result      validator.Result
}

// view always has its status line: a live region is heard only if it was there before.
func (o outcome) view() []app.UI {
	status := element("p", "").Attr("role", "status")
	if o.Result.Status == "" {
		return []app.UI{element("div", ""), element("div", "heading", element("h2", "", app.Text("Result")), status.Body(
			words("span", "quiet", "Answer the form to see what an agent gets."),
		))}
	}
	tone := ""
	if o.Result.Success {
		tone = "good"
	} else if o.Result.Status == validator.Invalid {
		tone = "bad"
	}
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(o.Result) // It holds nothing that JSON cannot.
	return []app.UI{
		element("div", "", words("h2", "", o.Title), block(o.Sent)),
		element("div", "heading",
			element("h2", "", app.Text("Result")),
			status.Body(words("span", "badge "+tone, string(o.Result.Status))),
		),
		block(indented(strings.TrimSpace(text.String()))),
	}
}
