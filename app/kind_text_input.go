package app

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
	return v.field("af-text", asField(v, control))
}
