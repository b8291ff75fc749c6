package playground

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// maxListed is the most problems to draw. More would hold up the typing.
const maxListed = 50

func verdict(problems []problem, showing bool) app.UI {
	if len(problems) == 0 {
		return element("p", "", words("span", "badge good", "Valid"))
	}
	count := strconv.Itoa(len(problems)) + " problems"
	if len(problems) == 1 {
		count = "1 problem"
	}
	var remark app.UI
	if showing {
		remark = words("span", "quiet", " The last valid form is showing.")
	}
	return element("p", "", words("span", "badge bad", count), remark)
}

// problemList gives each problem a button, by which the script finds its place and underlines it.
func problemList(problems []problem) app.UI {
	if len(problems) == 0 {
		return nil
	}
	var rows []app.UI
	for _, p := range problems[:min(len(problems), maxListed)] {
		place := "Line " + strconv.Itoa(p.line) + ", column " + strconv.Itoa(p.column)
		button := element("button", "", words("b", "", place), app.Text(" "+p.sentence))
		rows = append(rows, element("li", "", button.Attr("data-start", p.selection.start).Attr("data-end", p.selection.end)))
	}
	if more := len(problems) - maxListed; more > 0 {
		rows = append(rows, words("li", "quiet", "And "+strconv.Itoa(more)+" more."))
	}
	return element("ul", "", rows...)
}
