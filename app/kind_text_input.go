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
	q := v.Question
	start, _ := q.Default.(string)
	if needsTextarea(start) {
		return textarea(v)
	}
	control := input("text", "af-field", "af-text").Attr("value", literal(start))
	if mode := map[string]string{"email": "email", "uri": "url"}[q.Format]; mode != "" {
		control.Attr("inputmode", mode)
	}
	return v.field(asField(v, control))
}

// needsTextarea reports whether a one-line field would drop part of the text.
func needsTextarea(value string) bool {
	return strings.Contains(value, "\n")
}
