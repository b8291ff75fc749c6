package app

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/askform/askform/schema"
)

// looks holds how each kind is drawn. Each lives in its own kind_*.go file, and
// ends in a call of group or field.
var looks = map[schema.Kind]func(*questionView) app.UI{}

// questionView is the component for one question.
type questionView struct {
	app.Compo
	Question *schema.Question
	Index    int
	Alone    bool // it is the form's only question
	Hidden   bool
	Problem  string
	tone     string // of the rationale, if its kind gives it one
}

func (v *questionView) Render() app.UI {
	return looks[v.Question.Kind](v)
}

// id names a part of the question. Ids are private to the form's shadow root.
func (v *questionView) id(part string) string {
	return part + strconv.Itoa(v.Index)
}

// group frames several controls as a fieldset.
func (v *questionView) group(controls ...app.UI) app.HTMLElem {
	return v.frame(element("fieldset"), element("legend"), controls).
		Attr("aria-describedby", v.describedBy())
}

// field frames one labelled control.
func (v *questionView) field(control app.UI) app.HTMLElem {
	return v.frame(element("div"), element("label").Attr("for", v.id("c")), []app.UI{control})
}

// attributer is either of go-app's generic elements.
type attributer[T any] interface {
	Attr(name string, value any) T
}

// asField gives a control the attributes that tie it to its question.
func asField[T attributer[T]](v *questionView, control T) T {
	control.Attr("id", v.id("c")).Attr("name", literal(v.Question.ID)).Attr("aria-describedby", v.describedBy())
	if v.Question.Required {
		control.Attr("required", true)
	}
	return control
}

// frame puts the parts that all questions share around the controls.
func (v *questionView) frame(outer, prompt app.HTMLElem, controls []app.UI) app.HTMLElem {
	q := v.Question
	wording := prose(q.Text)
	if !q.Required && q.Shape != schema.ShapeNone {
		wording = append(wording, text(" (optional)"))
	}
	parts := []app.UI{prompt.Class("af-prompt").Body(wording...)}
	if help := v.help(); help != "" {
		parts = append(parts, element("small", "af-while-open").Attr("id", v.id("h")).Body(prose(help)...))
	}
	if q.InferredFrom != "" {
		parts = append(parts, remark("Guessed", q.InferredFrom).Attr("id", v.id("g")))
	}
	parts = append(parts, controls...)
	parts = append(parts,
		element("p", "af-error").Attr("id", v.id("e")).Body(text(v.Problem)),
		v.rationale(),
	)
	if q.ShowIf != nil {
		condition := schema.FormatJSON([]any{q.ShowIf.Field, q.ShowIf.In})
		outer.Attr("data-af-condition", literal(condition)).Attr("hidden", v.Hidden)
	}
	return outer.Class("af-question").Body(parts...)
}

func (v *questionView) help() string {
	return strings.TrimSpace(v.Question.HelpText + "\n" + v.Question.Limits())
}

func (v *questionView) describedBy() string {
	ids := v.id("e")
	if v.Question.InferredFrom != "" {
		ids = v.id("g") + " " + ids
	}
	if v.help() != "" {
		ids = v.id("h") + " " + ids
	}
	return ids
}

// remark marks a prefilled value as the agent's.
func remark(label, reason string) app.HTMLElem {
	return element("p", "af-remark", "af-while-open").Body(append([]app.UI{badge(label, warn), text(" ")}, prose(reason)...)...)
}

func (v *questionView) rationale() app.UI {
	q := v.Question
	if q.Rationale == "" {
		return nil
	}
	panel := element("p", "af-panel", v.tone)
	if q.Shape != schema.ShapeNone { // A report's summary belongs to its record.
		panel.Class("af-while-open")
	}
	return panel.Body(append([]app.UI{detail(q.RationaleTitle)}, prose(q.Rationale)...)...)
}
