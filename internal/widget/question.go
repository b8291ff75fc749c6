package widget

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/schema"
)

// looks holds how each kind is drawn. Each lives in its own kind_*.go file, and
// ends in a call of group or field.
var looks = map[schema.Kind]func(*questionView) app.UI{}

// questionView draws one question.
type questionView struct {
	proseWriter
	Question *schema.Question

	form   *schema.Form
	index  int
	hidden bool // its condition is not met when the form opens
	start  session.Entry
	rules  schema.Object
	// diffRoom is how many more lines of the form's previews may be drawn as a diff.
	diffRoom *int

	// A look sets these before it calls group or field.
	tone         string // of the rationale
	drawsContent bool   // the question's content is one of its controls
	slotsByItem  bool   // each item has a slot, and the question none of its own
}

// id names a part of the question. Ids are private to the form's shadow root.
func (v *questionView) id(part string) string {
	return part + strconv.Itoa(v.index)
}

// slot is where the script shows a hint, under the id of the given part.
func (v *questionView) slot(part string) app.UI {
	return element("p", "af-slot").Attr("id", v.id(part))
}

// problem is the slot of a question that has only one. It belongs next to the
// control that takes the focus, so that both are in view.
func (v *questionView) problem() app.UI {
	return v.slot("e")
}

// group frames several controls as a fieldset.
func (v *questionView) group(controls ...app.UI) app.HTMLElem {
	return v.frame(element("fieldset"), element("legend"), controls).
		Attr("aria-describedby", v.describedBy())
}

// field frames one labelled control. mark names the script's control for it.
func (v *questionView) field(mark string, control app.UI, below ...app.UI) app.HTMLElem {
	prompt := element("label").Attr("for", v.id("c"))
	return v.frame(element("div", mark, "af-written"), prompt, append([]app.UI{control, v.problem()}, below...))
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
	wording := q.Text
	if !q.Required && q.TakesAnswer() {
		wording = v.Say("question.optional", "question", wording)
	}
	parts := []app.UI{prompt.Class("af-prompt").Body(v.prose(wording)...)}
	if help := v.help(); help != "" {
		parts = append(parts, element("small", "af-while-open").Attr("id", v.id("h")).Body(v.prose(help)...))
	}
	if q.InferredFrom != "" {
		parts = append(parts, v.remark(badge(v.Say("question.guessed"), warn), q.InferredFrom).Attr("id", v.id("g")))
	}
	if !v.drawsContent {
		parts = append(parts, v.lead(q.Content, v.context()))
	}
	if condition := session.Condition(q, v.form); condition != nil {
		outer.Attr("data-af-condition", data(condition)).Attr("hidden", v.hidden)
	}
	parts = slices.Concat(parts, controls, []app.UI{v.rationale()})
	return outer.Attr("data-af-question", data([]any{q.ID, v.rules})).Body(parts...)
}

func (v *questionView) help() string {
	return strings.TrimSpace(v.Question.HelpText + "\n" + v.Question.Limits())
}

func (v *questionView) describedBy() string {
	var ids []string
	if v.help() != "" {
		ids = append(ids, v.id("h"))
	}
	if v.Question.InferredFrom != "" {
		ids = append(ids, v.id("g"))
	}
	if v.Question.TakesAnswer() && !v.slotsByItem {
		ids = append(ids, v.id("e"))
	}
	return strings.Join(ids, " ")
}

// remark says whose a prefilled value is.
func (v *questionView) remark(tag app.UI, reason string) app.HTMLElem {
	return element("p", "af-remark", "af-while-open").Body(append([]app.UI{tag, text(" ")}, v.prose(reason)...)...)
}

func (v *questionView) rationale() app.UI {
	q := v.Question
	if q.Rationale == "" {
		return nil
	}
	parts := append([]app.UI{v.detail(q.RationaleTitle)}, v.prose(q.Rationale)...)
	return v.panel("p", parts...).Class(v.tone, v.context())
}

func (v *questionView) panel(tag string, body ...app.UI) app.HTMLElem {
	return element(tag, "af-box", "af-panel").Body(body...)
}

// context is the mark of what informs an answer. The record of a pick is that pick,
// but the record of a report is the report.
func (v *questionView) context() string {
	if !v.Question.TakesAnswer() {
		return ""
	}
	return "af-while-open"
}
