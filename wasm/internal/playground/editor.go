package playground

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Beyond these, drawing would hold up the typing.
const (
	maxNumberedLines = 3000
	maxListed        = 50
)

// marks is the copy of the text that lies under the editor, and gives it its line
// numbers and its underlines.
func marks(text string, problems []problem) []app.UI {
	lines, class := strings.Split(text, "\n"), "line"
	if len(lines) > maxNumberedLines {
		lines, class = []string{text}, "lines"
	}
	rows := make([]app.UI, len(lines))
	at := 0
	for i, line := range lines {
		end, class := at+len(line), class
		var parts []app.UI
		for ; len(problems) > 0 && problems[0].start <= end; problems = problems[1:] {
			if p := problems[0]; p.start >= at {
				parts = append(parts, app.Text(text[at:p.start]), element("mark", "", app.Text(text[p.start:p.end])).Attr("data-start", p.selection.start))
				at = p.end
			}
		}
		if parts != nil {
			class += " faulty"
		}
		rows[i] = element("div", class, append(parts, app.Text(text[at:end]+"\n"))...)
		at = end + 1
	}
	return rows
}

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

// problemList gives each problem a button, by which the script finds its place.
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
