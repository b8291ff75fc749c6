package face

import (
	"strings"

	"github.com/askform/askform/internal/dates"
	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/internal/terminal/dropped"
	"github.com/askform/askform/internal/terminal/paint"
	"github.com/askform/askform/schema"
)

// question draws one question.
type question struct {
	*Face
	q     *schema.Question
	index int
}

// shapes draws the controls of each shape, and looks those of the kinds that differ from their shape.
var (
	shapes = map[schema.Shape]func(question, *page){}
	looks  = map[schema.Kind]func(question, *page){}
)

// wholeRow is the row of a question's own group, and of the first of its items.
const wholeRow = 0

func (v question) group() group {
	return group{v.index, wholeRow}
}

func (v question) draw(p *page) {
	q := v.q
	wording := paint.Bold.Prose(q.Text)
	if !q.Required && q.TakesAnswer() {
		wording = paint.Bold.Prose(v.Say("question.optional", "question", q.Text))
	}
	p.marks = append(p.marks, mark{group: v.group(), line: len(p.lines)})
	// It takes the focus as a whole, so that an Enter meant for something else cannot land on an option.
	if q.Kind == "confirm" || !q.TakesAnswer() || v.Approval && v.index == 0 {
		at := place{v.group(), "whole", 0}
		s := &stop{place: at, landing: len(v.entry(v.group()).Picked) == 0, keys: v.wholeKeys}
		p.addStop(s, paint.Hang(v.pointer(at), wording.Wrap(p.width-2))...)
	} else {
		p.say(wording)
	}
	p.say(paint.Faint.Prose(strings.TrimSpace(q.HelpText + "\n" + q.Limits())))
	if q.InferredFrom != "" {
		p.say(remark(paint.Warn, v.Say("question.guessed"), q.InferredFrom))
	}
	if q.Shape != schema.ShapeReview && q.Content.Text != "" { // A review's content is one of its controls.
		v.addContent(p, q.Content)
		p.gap()
	}
	if look := looks[q.Kind]; look != nil {
		look(v, p)
	} else {
		shapes[q.Shape](v, p)
	}
	if q.Shape != schema.ShapeRulings && q.Shape != schema.ShapeReview && q.Shape != schema.ShapeValue {
		v.addHint(p, v.group(), 0)
	}
	if q.Rationale != "" {
		p.inset(paint.Faint.Of("  ▏"), func(p *page) { p.say(paint.Faint.Of(q.RationaleTitle+": ") + paint.Prose(q.Rationale)) })
	}
}

func (v question) wholeKeys() []string {
	if !v.q.TakesAnswer() {
		return []string{v.enterKey(), v.Say("terminal.key.tab")}
	}
	return []string{v.Say("terminal.key.number"), v.Say("terminal.key.move")}
}

func remark(style paint.Style, badge, text string) paint.Text {
	return style.Of("["+badge+"] ") + paint.Faint.Prose(text)
}

// hint is the question's hint number i, if the person has tried to leave it.
func (v question) hint(i int) string {
	if refusal := v.refusals[v.index]; refusal != "" {
		return refusal
	}
	if hints := v.verdict.Standings[v.index].Hints; v.tried[v.index] && i < len(hints) {
		return hints[i]
	}
	return ""
}

func (v question) addHint(p *page, g group, i int) {
	if hint := v.hint(i); hint != "" {
		p.lines = append(p.lines, paint.Hang(paint.Bad.Of("  ! "), paint.Bad.Of(hint).Wrap(p.width-4))...)
		p.marks = append(p.marks, mark{g, len(p.lines) - 1, hint})
	}
}

// addItems lists what is only to be read.
func (v question) addItems(p *page, items []schema.Item, withTags bool) {
	for _, item := range items {
		label := paint.Prose(item.Label)
		if withTags {
			label += paint.Tag(v.Language, item.Tag)
		}
		p.lines = append(p.lines, paint.Hang("• ", label.Wrap(p.width-2))...)
		p.inset("  ", func(p *page) {
			p.say(paint.Faint.Prose(item.Detail))
			v.addContent(p, item.Content)
		})
	}
}

type documentKey struct {
	schema.Content
	width int
}

// document draws content once for each width.
func (f *Face) document(c schema.Content, width int) *paint.Document {
	key := documentKey{c, width}
	if f.documents[key] == nil {
		f.documents[key] = f.paintContent(c, width)
	}
	return f.documents[key]
}

func (f *Face) addContent(p *page, c schema.Content) {
	if c.Text != "" {
		p.lines = append(p.lines, f.document(c, p.width).Lines...)
	}
}

func init() {
	shapes[schema.ShapeNone] = func(v question, p *page) { v.addItems(p, v.q.Items, true) }
	shapes[schema.ShapeText], shapes[schema.ShapeNumber] = question.written, question.written
}

func (v question) written(p *page) {
	text := field{text: v.entry(v.group()).Text, set: func(text string) {
		v.edit(v.group(), func(e *session.Entry) { *e = session.Entry{Text: text} })
	}}
	if v.q.Kind == "textarea" {
		text.lines = onEnter
	} else if strings.Contains(session.Start(v.q).Text, "\n") {
		text.lines = onRequest
	}
	if v.q.Format == "date" {
		p.say(paint.Faint.Of(v.Say("plain.format.date")))
	}
	if v.q.PathKind != "" {
		text.pasted, text.left = dropped.Path, v.unquotePath
		v.addPathField(p, &stop{place: v.fieldPlace()}, text)
		return
	}
	v.addField(p, &stop{place: v.fieldPlace()}, text)
	if day := dates.InWords(v.Language, text.text); day != "" && v.q.Kind == "date" {
		p.say(paint.Faint.Of("    " + day))
	}
}

func (v question) fieldPlace() place {
	return place{v.group(), "field", 0}
}
