package widget

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/askform/askform/internal/content"
)

var changeMarks = map[content.Change]string{
	content.Added: "af-added", content.Removed: "af-removed", content.Remark: "af-aside",
}

// listing draws code, or one file of a diff, with an element for each line. It scrolls, so
// it is a stop for Tab. A file can be folded away.
func (w documentWriter) listing(n content.Node) app.UI {
	rows := make([]app.UI, 0, len(n.Lines))
	highest := 0
	for _, line := range n.Lines {
		if line.Change == content.Naming {
			continue
		}
		row := element("div").Body(inOrder(line.Text)...)
		if mark := changeMarks[line.Change]; mark != "" {
			row.Class(mark)
		}
		number := line.InFile()
		if n.Kind == content.Code && w.isFile {
			number = line.Number
		}
		highest = max(highest, number)
		if number > 0 {
			row.Attr("data-af-line-number", number)
		}
		rows = append(rows, w.onLines(row, line.Number, line.Number))
	}
	lines := element("div", "af-lines").Body(rows...)
	if highest > 0 {
		lines.Class("af-gutter").Attr("style", "--digits:"+strconv.Itoa(len(strconv.Itoa(highest))))
	}
	scroller := element("div", "af-scroller").Attr("tabindex", 0).Body(lines)

	switch {
	case n.Text == "":
		return element("div", "af-listing").Attr("dir", "ltr").Body(scroller)
	case n.Kind == content.Code:
		return element("div", "af-listing").Attr("dir", "ltr").Body(element("small").Body(inOrder(n.Text)...), scroller)
	}
	added, removed := n.Tally()
	file := element("details", "af-listing").Attr("open", true).Attr("dir", "ltr")
	if n.File != nil {
		file.Attr("data-af-file", data([]any{n.File.Path, n.File.OldPath, w.origin(n)}))
	}
	return file.Body(
		element("summary").Body(
			element("b").Body(inOrder(n.Text)...), text(" "),
			element("ins").Body(text("+"+strconv.Itoa(added))), text(" "),
			element("del").Body(text("−"+strconv.Itoa(removed))),
		),
		scroller,
	)
}

// origin says why a file starts folded, or is "".
func (w documentWriter) origin(file content.Node) string {
	return map[content.Origin]string{
		content.LockFile: w.Say("reading.lock_file"), content.Generated: w.Say("reading.generated"),
	}[file.Origin()]
}

// inOrder draws code so that it reads in the order in which it runs. Left alone, a browser
// would show "mv A 1 > B" backwards where A and B are Hebrew, so each such word stands apart.
func inOrder(code string) (parts []app.UI) {
	for {
		start := strings.IndexFunc(code, content.Reorders)
		if start < 0 {
			return append(parts, text(code))
		}
		word := code[start:]
		rest := strings.TrimLeftFunc(word, content.Reorders)
		parts = append(parts, text(code[:start]), element("bdi").Body(text(word[:len(word)-len(rest)])))
		code = rest
	}
}
