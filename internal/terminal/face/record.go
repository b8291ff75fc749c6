package face

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/askform/askform/internal/session"
	"github.com/askform/askform/internal/terminal/paint"
	"github.com/askform/askform/internal/words"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/validator"
)

// Answers is the record of a result: each question that showed, with its answer, and the note.
func Answers(form *schema.Form, result validator.Result, width int) []paint.Text {
	p, lang := &page{width: width}, words.In(form.Lang)
	for _, q := range form.Questions {
		if q.TakesAnswer() && !slices.Contains(result.Hidden, q.ID) {
			answer := session.Holding(q, slices.Concat(result.Responses, result.Accepted).Get(q.ID))
			p.addRecord(q.Text, cmp.Or(Summary(q, answer), lang.Say("record.no_answer")))
		}
	}
	p.addRecord(lang.Say("widget.note"), result.Note)
	return p.lines
}

// Unsent is the record of what the person entered in a form that was not sent, without what the agent had filled in.
func Unsent(form *schema.Form, draft session.Draft, width int) []paint.Text {
	p, lang := &page{width: width}, words.In(form.Lang)
	for _, q := range form.Questions {
		if entered := describe(q, draft.Entry(q), true); !slices.Equal(entered, describe(q, session.Start(q), true)) {
			p.addRecord(q.Text, strings.Join(entered, "\n"))
		}
	}
	p.addRecord(lang.Say("widget.note"), draft.Note)
	if len(p.lines) == 0 {
		return nil
	}
	return append([]paint.Text{paint.Warn.Of(lang.Say("record.not_sent") + ":")}, p.lines...)
}

func (p *page) addRecord(wording, answer string) {
	if answer != "" {
		p.inset("  ", func(p *page) {
			p.say(paint.Faint.Prose(wording))
			p.inset("  ", func(p *page) { p.say(paint.Plain(answer)) })
		})
	}
}

// Summary words what an entry would send, or is "" for nothing.
func Summary(q *schema.Question, entry session.Entry) string {
	return strings.Join(describe(q, entry, false), "\n")
}

// describe gives a line for each thing that an entry holds. With all, that includes own words that are not picked.
func describe(q *schema.Question, entry session.Entry, all bool) (lines []string) {
	lang := words.In(q.Lang)
	label := func(value string) string {
		if at := slices.IndexFunc(q.Options, func(o schema.Option) bool { return o.Value == value }); at >= 0 {
			return q.Options[at].Label
		}
		return value
	}
	for _, value := range entry.Picked {
		lines = append(lines, label(value))
	}
	if strings.TrimSpace(entry.Text) != "" && (all || entry.Own || len(q.Options) == 0) {
		lines = append(lines, entry.Text)
	}
	for i := 0; entry.Kept && i < min(q.MaxItems, len(entry.Order)); i++ {
		lines = append(lines, strconv.Itoa(i+1)+". "+label(entry.Order[i]))
	}
	for i := 0; entry.Rows != nil && i < len(q.Items); i++ {
		if row := describe(q, entry.Rows[q.Items[i].Key], all); row != nil {
			lines = append(lines, q.Items[i].Label+" → "+strings.Join(row, "; "))
		}
	}
	for _, property := range q.Fields {
		if row := describe(property, entry.Rows[property.ID], all); row != nil && (all || entry.Text == "") {
			lines = append(lines, property.Text+" → "+strings.Join(row, "; "))
		}
	}
	for _, file := range entry.Files {
		lines = append(lines, fileLine(lang, file))
	}
	if entry.Path != "" {
		lines = append(lines, lang.Say("secret.hidden"))
	}
	if comments := session.CommentLines(q, entry.Comments); comments != "" {
		lines = append(lines, comments)
	}
	return lines
}
