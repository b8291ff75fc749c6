package app

import "github.com/maxence-charriere/go-app/v10/pkg/app"

func init() {
	looks["textarea"] = textarea
}

func textarea(v *questionView) app.UI {
	f := frame{rule: textRule(v.Question)}
	start, _ := v.Question.Default.(string)
	return v.field(f, asField(v, f, element("textarea", "af-field", "af-text").Body(text(start))))
}
