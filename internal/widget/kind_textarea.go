package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

func init() {
	looks["textarea"] = textarea
}

func textarea(v *questionView) app.UI {
	return v.field("af-text", asField(v, element("textarea", "af-field").Body(text(v.start.Text))))
}
