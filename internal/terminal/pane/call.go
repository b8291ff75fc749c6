package pane

import (
	"strings"

	"github.com/askform/askform/internal/inbox/request"
	"github.com/askform/askform/internal/terminal/paint"
)

// lead stands above the form, where no question can draw: who asks, and an approval's call in full.
func (s *sitting) lead(width int) []paint.Text {
	var byline paint.Text
	if s.IsApproval {
		byline = paint.Warn.Of("[" + s.lang.Say("inbox.approval") + "] ")
	}
	if s.Agent != "" && s.Agent != s.form.Whole().Agent {
		byline += paint.Faint.Of(s.lang.Say("inbox.asked_by", "agent", s.Agent))
	}
	if byline == "" {
		return nil
	}
	lines := byline.Wrap(width)
	if s.call == nil {
		return lines
	}
	part := func(name, text string, style paint.Style) {
		if label := paint.Faint.Of(name + ": "); text != "" {
			lines = append(lines, paint.Hang(label, style.Exact(text, width-label.Width()))...)
		}
	}
	part(s.lang.Say("inbox.call.tool"), s.call.Tool, paint.Normal)
	if s.call.Folder == "" {
		part(s.lang.Say("inbox.call.folder"), s.lang.Say("inbox.call.any_folder"), paint.Warn)
	}
	part(s.lang.Say("inbox.call.folder"), s.call.Folder, paint.Normal)
	part(s.lang.Say("inbox.call.chat"), s.call.Chat, paint.Normal)
	lines = append(lines, listing(s.lang.Say("inbox.call.subject"), s.call.Subject, width)...)
	return append(lines, listing(s.lang.Say("inbox.call.detail"), s.call.Detail, width)...)
}

var rowStyles = map[string]paint.Style{"added": paint.Good, "removed": paint.Bad, "remark": paint.Faint, "gap": paint.Warn}

func listing(name string, l request.Listing, width int) []paint.Text {
	if len(l.Rows) == 0 {
		return nil
	}
	highest := 0
	for _, row := range l.Rows {
		highest = max(highest, row.Number)
	}
	lines := (paint.Faint.Of(name+":") + paint.Warn.Badge(l.Extent)).Wrap(width)
	for _, row := range l.Rows {
		lines = append(lines, paint.Numbered(strings.TrimSuffix(row.Text, "\n"), rowStyles[row.Look], row.Number, highest, width)...)
	}
	return lines
}
