package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/askform/askform/internal/content"
)

func init() {
	looks["review"] = review
}

// With more lines than this, a review offers a way past them.
const easilyScrolled = 40

// review draws the document, and the verdict below it. The script makes each comment's box
// from the one that is drawn here. The order of the words is that of web/src/form/review/lines.ts.
func review(v *questionView) app.UI {
	c := v.Question.Content
	document := content.Read(c)
	tools := []app.UI{element("small").Attr("role", "status"), button("", "af-begin").Attr("hidden", true)}
	if len(document.Source) > easilyScrolled {
		tools = append(tools, button(v.Say("review.to_verdict"), "af-skip"))
	}
	writer := documentWriter{Language: v.Language, numbered: true, isFile: c.Name != ""}
	sentences := []any{
		v.Say("review.comment"), v.Say("review.line"), v.Say("review.lines"), v.Say("review.in_file"),
		v.Say("review.old_side"), v.Say("review.count"),
	}

	v.drawsContent = true
	return v.group(
		v.aside(v.Say("review.how")),
		element("div", "af-reading").Body(
			writer.drawWithSource(document, "af-lead").
				Attr("tabindex", 0).Attr("role", "group").Attr("aria-label", literal(v.Say("review.document"))),
			element("div", "af-row", "af-tools", "af-while-open").Body(tools...),
		),
		element("div", "af-verdict").Body(v.problem(), chips(v.picker().cards(0)...), v.clearButton()),
		element("ul", "af-list", "af-comments"),
		button(v.Say("review.show"), "af-unfold").Attr("aria-expanded", literal("false")),
		v.commentBox(),
	).Attr("data-af-review", data(sentences)).Attr("data-af-aids", data(v.readingAids(document)))
}

func (p proseWriter) commentBox() app.UI {
	return element("div", "af-comment", "af-while-open").Attr("hidden", true).Body(
		element("div", "af-writing").Body(
			element("label").Body(element("small"), element("textarea", "af-field").Attr("dir", "auto")),
			element("div", "af-row").Body(
				button(p.Say("review.done"), "af-editing"),
				button(p.Say("review.remove")),
				button(p.Say("review.widen.up"), "af-editing", "af-repeats"),
				button(p.Say("review.widen.down"), "af-editing", "af-repeats"),
				button(p.Say("review.narrow"), "af-editing", "af-repeats"),
			),
		),
		element("div", "af-row").Attr("hidden", true).Body(
			element("small").Body(text(p.Say("review.removed"))),
			button(p.Say("review.undo")),
		),
	)
}
