// Package app draws a form with go-app. The same components are pre-rendered
// to HTML on a server and run live in the browser. Most programs want package
// web, which puts them into a fragment or a page.
//
// The controls hold what the person has entered, so the view is a pure function
// of the form and a [Draft]. Its tree never changes shape, because go-app diffs
// by position: a draft changes only which questions are hidden and the text of
// the error slots. Classes and data attributes that begin with "af-" are the
// marks by which the stylesheet and the script know the parts.
package app

import (
	"slices"
	"strings"
	"unicode"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/askform/askform/schema"
)

// formView is the root component. go-app renders it again only when an exported
// field has changed.
type formView struct {
	app.Compo
	Form     *schema.Form
	Hidden   []string          // ids
	Problems map[string]string // by id
}

func (v *formView) Render() app.UI {
	form := v.Form
	parts := []app.UI{v.header(), hint(form.Description)}
	for i, q := range form.Questions {
		parts = append(parts, &questionView{
			Question: q,
			Index:    i,
			Alone:    len(form.Questions) == 1,
			Hidden:   slices.Contains(v.Hidden, q.ID),
			Problem:  v.Problems[q.ID],
		})
	}
	envelope := schema.Reply{Title: form.Title, FormID: form.ID}.Envelope()
	card := element("div", "af-card")
	if strings.ContainsFunc(form.Title, rightToLeft) {
		card.Class("af-rtl")
	}
	return card.
		Attr("dir", "auto").
		Attr("data-af-envelope", literal(schema.FormatJSON(envelope))).
		Body(append(parts, v.actions(), receipt())...)
}

func rightToLeft(r rune) bool {
	return unicode.In(r, unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Nko)
}

func (v *formView) stepped() bool {
	return v.Form.Steps && len(v.Form.Questions) > 1
}

func (v *formView) header() app.UI {
	parts := []app.UI{element("h2").Body(prose(v.Form.Title)...)}
	if v.Form.Agent != "" {
		parts = append(parts, badge("Asked by "+v.Form.Agent))
	}
	if v.stepped() {
		parts = append(parts, element("small", "af-steps", "af-while-open").Attr("aria-live", "polite"))
	}
	return element("div", "af-row").Body(append(parts, element("i", "af-status").Attr("role", "status"))...)
}

func (v *formView) actions() app.UI {
	var parts []app.UI
	if v.stepped() {
		parts = append(parts,
			element("span").Attr("hidden", true).Body(input("hidden", "af-step")),
			button("Back", "af-back", "af-while-open"),
		)
	}
	submit := button("Submit", "af-submit", "af-while-open")
	if q := v.Form.Questions[0]; len(v.Form.Questions) == 1 && answersByTap(q) {
		submit.Attr("hidden", true)
	}
	return element("div", "af-row").Body(append(parts,
		submit,
		button("Decline", "af-decline", "af-while-open"),
		element("details", "af-note").Body(
			element("summary").Body(text("Add a note")),
			element("textarea", "af-field").Attr("aria-label", "Note"),
		),
	)...)
}

// receipt claims no delivery: some hosts only fill in their message box.
func receipt() app.UI {
	return element("div", "af-row", "af-receipt").Attr("hidden", true).Body(
		button("Copy reply"),
		element("small").Body(text("If it is not in the chat, paste it there.")),
		element("textarea", "af-field").Attr("aria-label", "Reply").Attr("readonly", true).Attr("hidden", true),
	)
}
