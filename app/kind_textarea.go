package app

import "github.com/maxence-charriere/go-app/v10/pkg/app"

func init() {
	looks["textarea"] = textarea
}

func textarea(v *questionView) app.UI {
	start, _ := v.Question.Default.(string)
	return v.field(asField(v, element("textarea", "af-field", "af-text").Body(text(start))))
}
