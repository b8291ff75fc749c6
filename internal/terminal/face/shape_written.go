package face

import (
	"strings"

	"github.com/askform/askform/internal/dates"
	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/internal/terminal/dropped"
	"github.com/askform/askform/internal/terminal/paint"
	"github.com/askform/askform/schema"
)

func init() {
	shapes[schema.ShapeText] = shape{draw: question.written}
	shapes[schema.ShapeNumber] = shape{draw: question.written}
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
