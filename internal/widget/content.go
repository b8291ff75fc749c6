package widget

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/askform/askform/internal/content"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
)

// documentWriter draws one document.
type documentWriter struct {
	*words.Language
	// numbered puts the lines of the source on each part that can take a comment.
	numbered bool
	// isFile is true if the document is a whole file, so that its code has line numbers.
	isFile bool
}

// drawContent gives nil when there is none.
func (p proseWriter) drawContent(c schema.Content, marks ...string) app.UI {
	if c.Text == "" {
		return nil
	}
	return documentWriter{Language: p.Language, isFile: c.Name != ""}.drawWithSource(content.Read(c), marks...)
}

// lead is content that stands before the controls. The focus starts on it, so that no
// page scrolls past it unread.
func (p proseWriter) lead(c schema.Content, mark string) app.UI {
	if c.Text == "" {
		return nil
	}
	return element("div", "af-lead", mark).Attr("tabindex", -1).Body(p.drawContent(c))
}

func (w documentWriter) draw(d *content.Document, marks ...string) app.HTMLElem {
	return element("div", append(marks, "af-content")...).Body(w.nodes(d.Blocks)...)
}

// drawWithSource ends with a fold that has the source. The script makes its lines when it is opened.
func (w documentWriter) drawWithSource(d *content.Document, marks ...string) app.HTMLElem {
	if d.IsVerbatim() {
		return w.draw(d, marks...)
	}
	lines := make([]string, len(d.Source))
	for i, line := range d.Written() {
		lines[i] = line.Text
		if line.IsCode {
			lines[i] = inOrderByMarks(line.Text)
		}
	}
	source := element("details").Attr("data-af-source", literal(strings.Join(lines, "\n"))).Body(
		element("summary").Body(text(w.Say("content.source"))),
	)
	return element("div", append(marks, "af-content")...).Body(append(w.nodes(d.Blocks), source)...)
}

func (w documentWriter) nodes(nodes []content.Node) []app.UI {
	parts := make([]app.UI, len(nodes))
	for i, n := range nodes {
		parts[i] = w.node(n)
	}
	return parts
}

func (w documentWriter) node(n content.Node) app.UI {
	within := func(tag string, marks ...string) app.HTMLElem {
		return element(tag, marks...).Body(w.nodes(n.Children)...)
	}
	switch n.Kind {
	case content.Paragraph:
		return w.onLines(within("p"), n.From, n.To)
	case content.Heading: // The form's own title is an h2.
		return w.onLines(within("h"+strconv.Itoa(min(n.Level+2, 6))), n.From, n.To)
	case content.Quote:
		return within("blockquote")
	case content.List:
		return within("ul")
	case content.OrderedList:
		return withRoomForNumbers(within("ol"), n)
	case content.Item:
		return withMarker(within("li"), n.Text)
	case content.Table:
		return w.table(n)
	case content.Rule:
		return app.ElemSelfClosing("hr")
	case content.Code, content.Diff:
		return w.listing(n)
	case content.Emphasis:
		return within("em")
	case content.Strong:
		return within("b")
	case content.Struck:
		return within("s")
	case content.CodeSpan:
		return element("code", "af-code").Attr("dir", "ltr").Body(inOrder(n.Text)...)
	case content.Break: // The space keeps the words apart where a record quotes them on one line.
		return element("span").Body(text(" "), app.ElemSelfClosing("br"))
	case content.Link:
		return within("a", "af-link").Attr("href", literal(n.Text)).Attr("target", "_blank").Attr("rel", "noreferrer")
	case content.Image:
		name := cmp.Or(n.ImageName(), w.Say("content.image"))
		return element("span").Body(
			app.ElemSelfClosing("img").Class("af-image").Attr("src", literal(n.Text)).Attr("alt", literal(name)),
			element("b").Attr("hidden", true).Body(text(w.Say("content.image.missing", "name", name))),
		)
	case content.MissingImage:
		return element("b").Body(text(w.Say("content.image.missing", "name", n.ImageName())))
	case content.Open:
		return task("☐", w.Say("content.task.open"))
	case content.Done:
		return task("☑", w.Say("content.task.done"))
	case content.Words, content.Row, content.Cell: // The last two are drawn by table.
	}
	return text(n.Text)
}

// withMarker gives an item its number or its sign as that was written, and not as a browser would count.
func withMarker(item app.HTMLElem, marker string) app.HTMLElem {
	number, _ := strconv.Atoi(strings.TrimSuffix(marker, "."))
	switch marker {
	case "":
		return item
	case strconv.Itoa(number) + ".":
		return item.Attr("value", number)
	}
	return item.Attr("style", literal("list-style-type:'"+marker+" '")) // A marker has no quote.
}

func withRoomForNumbers(list app.HTMLElem, n content.Node) app.HTMLElem {
	longest := 0
	for _, item := range n.Children {
		longest = max(longest, len(item.Text))
	}
	if longest <= len("99.") {
		return list
	}
	return list.Attr("style", "padding-inline-start:"+strconv.Itoa(longest)+"ch")
}

// inOrderByMarks is [inOrder] for a text with no elements in it.
func inOrderByMarks(code string) string {
	if !strings.ContainsFunc(code, content.Reorders) {
		return code
	}
	var out strings.Builder
	afterWord := true // The first mark sets the line's direction.
	for _, r := range code {
		if afterWord && (out.Len() == 0 || !content.Reorders(r)) {
			out.WriteString(leftToRightMark)
		}
		out.WriteRune(r)
		afterWord = content.Reorders(r)
	}
	return out.String()
}

// task is no checkbox, because it is not the person's to tick.
func task(box, name string) app.UI {
	return element("span", "af-task").Attr("role", "img").Attr("aria-label", literal(name)).Body(text(box))
}

func (w documentWriter) onLines(e app.HTMLElem, from, to int) app.HTMLElem {
	switch {
	case !w.numbered:
		return e
	case from == to:
		return e.Attr("data-af-line", from)
	}
	return e.Attr("data-af-line", strconv.Itoa(from)+"-"+strconv.Itoa(to))
}

// table scrolls, so it is a stop for Tab.
func (w documentWriter) table(table content.Node) app.UI {
	rows := make([]app.UI, len(table.Children))
	for i, row := range table.Children {
		tag, cells := "td", make([]app.UI, len(row.Children))
		if i == 0 {
			tag = "th"
		}
		for j, cell := range row.Children {
			drawn := element(tag).Body(w.nodes(cell.Children)...)
			if cell.Text == "right" || cell.Text == "center" {
				drawn.Attr("align", cell.Text)
			}
			cells[j] = drawn
		}
		rows[i] = w.onLines(element("tr").Body(cells...), row.From, row.To)
	}
	return element("div", "af-table").Attr("tabindex", 0).Body(element("table").Body(element("tbody").Body(rows...)))
}
