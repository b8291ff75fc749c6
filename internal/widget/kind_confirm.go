package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

func init() {
	looks["confirm"] = confirm
}

// confirm takes focus as a whole, so that an Enter meant for something else
// cannot land on the option that approves.
func confirm(v *questionView) app.UI {
	consequences := v.panel("div", v.detail(v.Question.ItemsTitle+":"), v.itemList(v.Question.Items, true))
	return v.pickBelow(consequences, chips(v.picker().cards(0)...)).Attr("tabindex", -1)
}
