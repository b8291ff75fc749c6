package face

import (
	"strings"

	"github.com/askform/askform/internal/terminal/paint"
	"github.com/askform/askform/schema"
)

// question draws one question.
type question struct {
	*Face
	q     *schema.Question
	index int
}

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
	if !shapes[q.Shape].drawsContent && q.Content.Text != "" {
		v.addContent(p, q.Content)
		p.gap()
	}
	if look := looks[q.Kind]; look != nil {
		look(v, p)
	} else {
		shapes[q.Shape].draw(v, p)
	}
	if !shapes[q.Shape].placesHints {
		v.addHint(p, v.group(), 0)
	}
	if q.Rationale != "" {
		rationale := paint.Faint.Of(q.RationaleTitle+": ") + paint.Prose(q.Rationale)
		p.inset(paint.Faint.Of("  ▏"), func(p *page) { p.say(rationale) })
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
